// Games travel between the desktop and the browser in a file.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, fillStorage, storedMoves, test, twoPlayers } from "./game.js";

const executable = fileURLToPath(new URL("../../build/tictactoe", import.meta.url));

/** Runs the desktop game in a home folder of this test's own. */
function desktop(options, input = "") {
  const home = test.info().outputPath("home");
  mkdirSync(home, { recursive: true });
  return execFileSync(executable, options, { env: { HOME: home }, input, encoding: "utf8" });
}

async function press(game, keys, scene) {
  await game.rests();
  for (const key of keys) {
    await game.page.keyboard.press(key);
  }
  if (scene) {
    await game.logs(`scene ${scene}`);
  }
}

const down = (count) => Array(count).fill("ArrowDown");

test("games go to and from the desktop, without duplicates", async ({ game, page }) => {
  const fromDesktop = test.info().outputPath("from <b>desktop.db");
  desktop(["--terminal", "--opponent", "human"], "7\n1\n8\n2\n9\nn\n");
  desktop(["export", fromDesktop]);
  await game.open(twoPlayers);
  await game.play("14253");

  await game.open("speak");
  await press(game, [...down(3), "Enter"], "records");
  await press(game, [...down(2), "Enter"], "games");
  for (let time = 0; time < 2; ++time) {
    await page.locator("#picker").setInputFiles(fromDesktop);
    await game.logs(time === 0 ? /1 game is imported/ : /is here already/);
    await game.portrait(`imported-${time}`);
    expect(await storedMoves(page)).toEqual(["1 4 2 5 3", "7 1 8 2 9"]);
  }

  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
      window.downloaded = { name: this.download, bytes: [...bytes] };
    };
    HTMLInputElement.prototype.click = () => console.log("picker");
  });
  await press(game, [...down(2), "Enter"]);
  const { name, bytes } = await (await page.waitForFunction(() => window.downloaded)).jsonValue();
  const fromBrowser = test.info().outputPath(name);
  writeFileSync(fromBrowser, Buffer.from(bytes));
  expect(desktop(["import", fromBrowser])).toMatch(/^1 game is imported/);
  expect(desktop(["import", fromBrowser])).toMatch(/is here already/);

  await press(game, ["ArrowRight", "Enter"]);
  await game.logs("picker");
});

const release2 = fileURLToPath(new URL("../fixtures/release-2/export.db", import.meta.url));

test("an import that does not fit takes nothing, then or later", async ({ game, page }) => {
  await game.open("speak");
  await page.evaluate(fillStorage, 1000);
  await page.locator("#picker").setInputFiles(release2);
  await game.logs(/does not fit in the browser’s storage, so nothing is imported/);
  await page.keyboard.press("5");
  await game.logs(/^move O/);
  expect(await storedMoves(page)).toHaveLength(1);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.open("speak&");
  await page.locator("#picker").setInputFiles(release2);
  await game.logs(/10 games are imported from export.db. 2 players are added/);
  expect(await storedMoves(page)).toHaveLength(11);
});

test("if SQLite cannot be fetched, an import says so and can be tried again", async ({
  game,
  page,
  host,
}) => {
  await game.open("speak");
  await game.rests();
  host.isDown = true;
  await page.locator("#picker").setInputFiles(release2);
  await game.logs(/Export and import could not be loaded/);
  // Firefox reports the failed download by itself too.
  game.errors = game.errors.filter((error) => !error.startsWith("Failed to load"));
  host.isDown = false;
  await page.locator("#picker").setInputFiles(release2);
  await game.logs(/10 games are imported/);
});
