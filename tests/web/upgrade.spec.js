// What release 2 really left in a browser's storage.
import { readFileSync } from "node:fs";
import { expect, fillStorage, storedMoves, storedNames, test } from "./game.js";

const release2 = JSON.parse(
  readFileSync(new URL("../fixtures/release-2/browser-storage.json", import.meta.url), "utf8"),
);
const games = Object.entries(release2).filter(([key]) => key.startsWith("tictactoe/game/"));

/** On a page of the same site that runs no game. */
async function putInStorage({ page, host }, state) {
  await page.goto(`${host.url}licences.txt`);
  await page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, state);
}

async function checkWhole(game) {
  await game.open("continue");
  await game.logs("game vanishing X");
  expect(await storedMoves(game.page)).toEqual(games.map(([, text]) => JSON.parse(text)[9]).sort());
  expect(await storedNames(game.page)).toEqual(["Ana", "Maria"]);
  const keys = await game.page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("tictactoe/facts/"))).toHaveLength(8);
  expect(keys.filter((key) => /^tictactoe\/(game|progress)\//.test(key))).toEqual([]);
}

test("release 2's storage opens whole, even when it is full", async ({ game, page }) => {
  await putInStorage(game, release2);
  await page.evaluate(fillStorage);
  await checkWhole(game);
  await game.open("learn");
  await game.logs("lesson classic-block started");
});

test("an upgrade that is killed at any point is finished by the next visit @chromium", async ({
  game,
  page,
}) => {
  // What a kill leaves is storage as it stood after one of the writes.
  await page.addInitScript(() => {
    window.states = [];
    for (const method of ["setItem", "removeItem"]) {
      const real = Storage.prototype[method];
      Storage.prototype[method] = function (...values) {
        real.apply(this, values);
        window.states.push({ ...localStorage });
      };
    }
  });
  await putInStorage(game, release2);
  await game.open();
  const states = await page.evaluate(() => window.states);
  expect(states.length).toBeGreaterThan(40);
  const step = process.env.TTT_SOAK ? 1 : 9;
  for (const state of states.filter((_, index) => index % step === 0)) {
    await putInStorage(game, state);
    await checkWhole(game);
  }
});
