// Games and settings outlive the tab, whatever other tabs do.
import { expect, fillStorage, storedMoves, test, twoPlayers } from "./game.js";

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

test("a tab catches up with a game that another has played on", async ({ game, newTab }) => {
  await game.open(twoPlayers);
  await game.play("5");
  const other = await newTab();
  await other.open("continue");
  await playIn(other, "7");
  await game.page.bringToFront();
  await game.logs("move O 7");
  await game.play("1");
  await expect.poll(() => storedMoves(game.page)).toEqual(["5 7 1"]);
});

test("a reload goes on with the game in hand, and with its score", async ({ game, page }) => {
  await game.open(twoPlayers);
  await game.play("14");
  await game.reload();
  await game.logs("move O 4");
  await game.play("253");
  await game.reload();
  await game.logs("game classic O");
  await game.play("9");
  const rows = await page.evaluate(() => Object.values(localStorage).map((row) => row.split("\t")));
  expect(rows.find((row) => row[7] === "9").slice(10, 13)).toEqual(["1", "0", "0"]);
  expect(await storedMoves(page)).toEqual(["1 4 2 5 3", "9"]);
});

test("a launch, a move and a result read no past game, and no SQLite", async ({ game, page }) => {
  await game.open(twoPlayers);
  await page.evaluate(() => {
    for (let id = 1; id <= 100; ++id) {
      localStorage.setItem(`tictactoe/past/${id}`, "never read");
    }
  });
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      const text = getItem.call(this, key);
      console.log(text === "never read" ? "read a past game" : "read");
      return text;
    };
  });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open("opponent=easy&letter=x&moves=1 4 2 5");
  await game.play("3");
  await game.logs("scene result");
  expect(game.lines).toContain("read");
  expect(game.lines).not.toContain("read a past game");
  expect(fetched.join()).not.toContain("on-demand");
});

test("a damaged item costs no other game", async ({ game, page }) => {
  await game.open(twoPlayers);
  await game.play("5");
  await page.evaluate(() => {
    localStorage.setItem("tictactoe/game/1", "[2, 1");
    localStorage.setItem("tictactoe/games/2", "2\tfinished");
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
