// Whole games, and the worker that thinks.
import { expect, inMotion, test, twoPlayers } from "./game.js";

test.use(inMotion);

test("a whole game against the computer, from the menu", async ({ game, page, host }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open("seed=1&first=x");
  await game.portrait("menu");
  await page.keyboard.press("Enter");
  await game.logs("scene choose-letter");
  await page.keyboard.press("x");
  await game.logs("game classic X");
  while (!game.lines.some((line) => line.startsWith("result"))) {
    await game.play([..."519372468"].find((cell) => !game.moves().includes(cell)));
    await game.logs(/^(move O|result)/);
    // The result is logged in the same frame as the move that brings it.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await game.logs("scene result");
  await game.portrait("result");
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(host.missed).toEqual([]);
});

test("the mouse plays where the log says that the board is", async ({ game, page }) => {
  await game.open(twoPlayers);
  await game.rests();
  await game.play("71829", (cell) => page.mouse.click(...game.placeOf(cell)));
  await game.logs("result X");
});

test("master and the coach answer in Ultimate", async ({ game, page }) => {
  await game.open("rules=ultimate&opponent=master&letter=x&first=x&moves=55");
  await game.logs(/^move O 5\d$/);
  await game.rests();
  await page.keyboard.press("h");
  await game.logs(/^hint \d\d$/);
  await game.portrait("ultimate");
});

test("the page goes on while the worker is silent, and drops its job", async ({ game, page }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = ({ job, request }) =>
      console.log(request ? "asked" : "dropped", job);
  });
  await game.open("rules=classic&opponent=hard&letter=x&first=x");
  await page.keyboard.press("Numpad5");
  await game.logs("asked 1");
  await page.keyboard.press("u");
  await expect.poll(() => game.lines).toEqual(expect.arrayContaining(["undo 0", "dropped 1"]));
  expect(game.moves()).toBe("5");
});
