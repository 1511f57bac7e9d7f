// Games by link, names and puzzles in a page.
import { expect, storedMoves, storedNames, test } from "./game.js";

test("a link opens, is answered through the share sheet, and goes on in the open tab", async ({
  game,
  page,
  host,
}) => {
  await page.addInitScript(
    () => (navigator.share = async ({ text, url }) => console.log(`sent ${text} ${url}`)),
  );
  await game.open("utm_source=chat&fbclid=1#Classic-X-1.");
  await expect(page.locator("#warnings")).toBeHidden();
  await game.play("4");
  await game.logs("scene share");
  await game.portrait("share");
  await page.keyboard.press("Enter");
  expect(await game.logs(/^sent /)).toMatch(
    `sent Your move in tic-tac-toe: ${host.url}#classic-x-14-`,
  );

  await page.evaluate(() => (location.hash = "classic-x-142"));
  // It has no id, so the game asks.
  await game.logs("scene same-game");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await game.logs("move X 2");
  await page.evaluate(() => {
    const paste = new Event("paste");
    paste.clipboardData = { getData: () => "I win! classic-x-14253" };
    dispatchEvent(paste);
  });
  // The 5 was not played here, so the loss is not taken on trust.
  await game.logs("scene same-game");
  await game.portrait("same-game");
  expect(await storedMoves(page)).toEqual(["1 4 2"]);
  await game.goTo("result", "ArrowRight", "Enter");
  await game.portrait("lost");
  await game.reload();
  await game.logs("scene menu");
  expect(await storedMoves(page)).toEqual(["1 4 2 5 3"]);
});

test("an opened link leaves the address, and a damaged one is named in the player's language", async ({
  game,
  page,
}) => {
  await game.open("speak&language=de#classic-x-519-k3de17rf9km9");
  await game.logs(/^say .*Der Code ist unvollständig oder wurde verändert/);
  await expect(page.locator("#warnings")).toBeHidden();
  await game.open("#classic-x-519-k3de17rf9km92x");
  await game.logs("move X 9");
  expect(page.url()).not.toContain("#");
});

test("a name in any script is typed in the page's own field", async ({ game, page }) => {
  await game.open();
  await game.goTo("two-players", "ArrowDown", "Enter");
  await game.goTo("name", ...Array(4).fill("ArrowUp"), "Enter");
  await expect(page.locator("#field")).toBeFocused();
  await page.keyboard.type("o <b>x");
  for (const key of ["Backspace", "Home", "M", "End"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.insertText("שרה山e\u0301");
  await game.portrait("name");
  await game.goTo("two-players", "Enter");
  await expect(page.locator("#field")).toBeHidden();
  await expect.poll(() => storedNames(page)).toEqual(["Mo <b>שרה山\u00e9"]);

  // The browser's own Unicode knows this for the same name.
  await game.goTo("name", "ArrowRight", "Enter");
  await page.keyboard.insertText("MO <B>שרה山É");
  await game.goTo("two-players", "Enter");
  expect(await storedNames(page)).toHaveLength(1);
});

test("the field shows what will be saved, and a phone's Done and a link both leave it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.goTo("two-players", "ArrowDown", "Enter");
  await game.goTo("name", ...Array(4).fill("ArrowUp"), "Enter");
  await page.keyboard.type("abcdefghijklmnopqrs");
  await page.keyboard.press("Home");
  await page.keyboard.type("12");
  await expect(page.locator("#field")).toHaveValue("abcdefghijklmnop");
  await page.locator("#field").dispatchEvent("keydown", { key: "Enter", code: "" });
  await game.logs("scene two-players");
  await game.goTo("name", "ArrowRight", "Enter");
  await page.evaluate(() => (location.hash = "classic-x-519"));
  await game.logs("move X 9");
});

test("a lesson that is done stays done, beside a game of version 2", async ({ game, page }) => {
  await game.open("learn");
  await game.play("9");
  await game.logs("lesson classic-line done");
  await page.evaluate(() => {
    const row = [2, 1, 5, "unfinished", "classic", "human", "x", "x", "x", "5 1", "", 0, 0, 0, 0];
    localStorage.setItem("tictactoe/game/7", JSON.stringify([...row, null, 7, 5, 1, "", "", ""]));
  });
  await game.open("learn");
  await game.logs("lesson classic-block started");
  await game.open("continue");
  await game.logs("move O 1");
});
