// Games and settings outlive the tab, whatever other tabs do.
import { expect, storedMoves, test, twoPlayers } from "./game.js";

/** Fills the real storage to its last character. */
function fillStorage() {
  let filler = "";
  for (let size = 1 << 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler = localStorage.getItem("filler");
    } catch {
      // A smaller piece may fit.
    }
  }
}

test("Continue has the last move after a reload, and after closing", async ({ game, newTab }) => {
  await game.open(twoPlayers);
  await game.play("51");
  await game.open("continue");
  await game.logs("move O 1");
  await game.play("9");
  const next = await newTab();
  await game.page.close();
  await next.open("continue");
  await next.logs("move X 9");
  expect(next.moves()).toBe("5 1 9");
});

test("a setting is kept", async ({ game, page }) => {
  const settings = () => page.evaluate(() => localStorage.getItem("tictactoe/settings.toml"));
  await game.open();
  await page.keyboard.press("m");
  await expect.poll(settings).toContain("mute = true");
  await game.open();
  await page.keyboard.press("m");
  await expect.poll(settings).toContain("mute = false");
});

async function playIn(game, cells) {
  await game.page.bringToFront();
  await game.play(cells);
}

test("two tabs keep a game each", async ({ game, newTab }) => {
  await game.open(twoPlayers);
  const other = await newTab();
  await other.open(twoPlayers);
  await playIn(game, "5");
  await playIn(other, "7");
  await playIn(game, "1");
  await playIn(other, "3");
  await expect.poll(() => storedMoves(game.page)).toEqual(["5 1", "7 3"]);
});

test("one game played on in two tabs becomes two", async ({ game, newTab }) => {
  await game.open(twoPlayers);
  await game.play("5");
  const other = await newTab();
  await other.open("continue");
  await playIn(other, "7");
  await expect.poll(() => storedMoves(game.page)).toEqual(["5 7"]);
  await playIn(game, "1");
  await expect.poll(() => storedMoves(game.page)).toEqual(["5 1", "5 7"]);
});

test("a damaged item costs no other game", async ({ game, page }) => {
  await game.open(twoPlayers);
  await game.play("5");
  await page.evaluate(() => {
    localStorage.setItem("tictactoe/game/1", "[2, 1");
    localStorage.setItem("tictactoe/game/2", "[2]");
  });
  await game.open("continue");
  await game.logs("move X 5");
});

test("with storage refused, it plays and says so", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    }),
  );
  await game.open(twoPlayers);
  await game.logs(/Cannot save, because the browser does not allow it/);
  await game.play("71829");
  await game.logs("result X");
});

test("with storage full, it says so, and saves once there is room", async ({ game, page }) => {
  await game.open(twoPlayers);
  await page.evaluate(fillStorage);
  await game.play("5");
  await game.logs(/Cannot save, because the browser’s storage is full/);
  await game.play("1");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.logs(/Everything is now saved/);
  expect(await storedMoves(page)).toEqual(["5 1"]);
});
