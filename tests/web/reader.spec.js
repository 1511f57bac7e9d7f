// The page as a screen reader meets it: by role and name, with no pixels and no event log.
import AxeBuilder from "@axe-core/playwright";
import { expect, test, twoPlayers } from "./game.js";

const named = (page, role, name) => page.getByRole(role, { name, exact: typeof name === "string" });
const heading = (page) => page.getByRole("heading");
const news = (page) => page.locator("[aria-live]");

/** As a screen reader does it: with no pointer. */
async function press(page, role, name) {
  await named(page, role, name).first().dispatchEvent("click");
}

test("a game is played, a puzzle solved and a setting changed, by role and name alone", async ({
  game,
  page,
}) => {
  await game.open("seed=1");
  await expect(named(page, "button", /^Play Classic/)).toBeFocused();
  await page.keyboard.press("Enter");
  await press(page, "radio", /Beginner/);
  await expect(named(page, "radio", /Beginner/)).toBeChecked();
  await press(page, "tab", "You");
  await press(page, "button", "Play as X");
  while ((await heading(page).textContent()).match(/turn$/)) {
    await press(page, "gridcell", /empty$/);
    await expect(heading(page)).toHaveText(/^(?!Pip’s turn)/);
  }
  await expect(news(page)).toHaveText(/You win!|You lose|It’s a draw/);

  await game.rests();
  await named(page, "button", "Menu").press("Enter");
  await named(page, "button", /^Puzzles/).click();
  await press(page, "button", /^Win in 2/);
  await expect(heading(page)).toHaveText("O wins in 2");
  await press(page, "gridcell", "Cell 3, empty");
  await expect(page.getByText("Good. Now finish it.", { exact: true })).toBeAttached();
  await press(page, "gridcell", /Cell [16], empty/);
  await expect(heading(page)).toHaveText("Solved!");

  await named(page, "button", "Back").press("Enter");
  await expect(heading(page)).toHaveText("Puzzles");
  await press(page, "button", "Back");
  await press(page, "button", "Settings");
  await named(page, "slider", "Text size").fill("5");
  await expect(named(page, "slider", "Text size")).toHaveAttribute("aria-valuetext", "150%");
  await game.reload();
  await press(page, "button", "Settings");
  await expect(named(page, "slider", "Text size")).toHaveAttribute("aria-valuetext", "150%");
});

test("each element lies over its picture, and Tab and the arrows move one focus", async ({
  game,
  page,
}) => {
  await game.open(twoPlayers);
  await game.logs(/^board /);
  const { x, y, width, height } = await named(page, "gridcell", "Cell 9, empty").boundingBox();
  const [wantedX, wantedY] = game.placeOf(9);
  expect(Math.hypot(x + width / 2 - wantedX, y + height / 2 - wantedY)).toBeLessThan(2);
  await named(page, "gridcell", "Cell 9, empty").click();
  await page.keyboard.press("ArrowLeft");
  await expect(named(page, "gridcell", "Cell 8, empty")).toBeFocused();
  for (const name of ["Undo", "Hint", "Pause"]) {
    await page.keyboard.press("Tab");
    await expect(named(page, "button", name)).toBeFocused();
  }
  await game.goTo("pause", "Enter");
  expect(game.moves()).toBe("9");
  await page.keyboard.press("Tab");
  await game.goTo("restart", "Enter");
});

test("what a screen reader scrolls into view, the picture follows, and a wheel moves both", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await game.open();
  for (const [role, name] of [
    ["button", "Settings"],
    ["tab", "Keys"],
    ["button", "Keyboard"],
  ]) {
    await press(page, role, name);
  }
  await expect(named(page, "button", /^Mute/)).not.toBeInViewport();
  await named(page, "button", /^Mute/).scrollIntoViewIfNeeded();
  await game.rests();
  await named(page, "button", /^Mute/).click();
  await expect(heading(page)).toHaveText("Press a key for “Mute”");
  await page.keyboard.press("m");
  await page.mouse.wheel(0, -5000);
  await expect(named(page, "button", /^Move up/)).toBeInViewport();
});

test("axe finds nothing on any screen @chromium", async ({ game, page }) => {
  test.slow();
  const seen = new Set();
  const visit = async (...steps) => {
    for (const step of steps) {
      const [role, name] = Array.isArray(step) ? step : ["button", step];
      await press(page, role, name);
      await game.rests();
      const scene = game.lines.findLast((line) => line.startsWith("scene "));
      if (role === "tab" || !seen.has(scene)) {
        seen.add(scene);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect(found, `${scene} after ${name}`).toEqual([]);
      }
    }
  };
  await game.open("opponent=human&moves=1 4 2 5");
  await visit("Hint", "Pause", "Restart", "Keep playing", "Pause", "Share", "Back", "Resume");
  await visit(["gridcell", "Cell 3, empty"], "Review", "Back", "Menu");
  await visit(/^Play Classic/, "Pick a face", "Frog", "Back");
  await visit("Learn", /Block/, "Back", "Rules", ["tab", "Controls"], "Back");
  await visit("Analysis board", "Set up a position", "Back", "Back", "Back");
  await visit(/^Puzzles/, /^Win in 2/, "Back", "Back");
  await visit("Play a friend", /Add a name/, "Back", ["tab", "By link"], "Back");
  await visit("Records", "All games", "Back", ["tab", "People"], "Players", "Back", "Back");
  await visit("Settings", ["tab", "Language"], ["tab", "Keys"], "Keyboard");
  expect(seen.size).toBe(23);
  await game.open("open=ultimate-x-3117711335577445511559933995559777");
  seen.clear();
  await visit("Previous");
});

test("the Speech setting uses the browser's voice, and a screen reader is told either way", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.spoken = [];
    SpeechSynthesis.prototype.speak = ({ lang, text }) => window.spoken.push(`${lang} ${text}`);
  });
  const spoken = () => page.evaluate(() => window.spoken);
  await game.open(`${twoPlayers}&clock=30`);
  await expect(page.locator("#mirror")).toHaveAttribute(
    "aria-description",
    /Press V to turn speech on/,
  );
  await game.play("5");
  await expect(news(page)).toContainText("X plays 5. O to play. 30 seconds left.");
  await expect(page.getByRole("timer")).toHaveText(/^\d+ seconds left.$/);
  expect(await spoken()).toEqual([]);
  await page.keyboard.press("v");
  await game.play("1");
  await expect.poll(spoken).toContain("en O plays 1. X to play. 30 seconds left.");
});

test("the clock stands still in a hidden tab", async ({ game, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await game.open(`${twoPlayers}&clock=60`);
  await game.play("5");
  await setHidden(true);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 100_000;
  });
  await setHidden(false);
  await game.play("1");
});

test("a double click on an element is one press, and reading chooses no letter", async ({
  game,
  page,
}) => {
  await game.open();
  await named(page, "button", /^Puzzles/).dblclick();
  await game.rests();
  await expect(heading(page)).toHaveText("Puzzles");
  await press(page, "button", "Back");
  await press(page, "button", /^Play Classic/);
  await page.keyboard.press("Tab");
  await expect(named(page, "tab", "Coin toss")).toBeFocused();
  await named(page, "button", "Play as O").focus();
  await game.rests();
  await expect(named(page, "button", "Play as X")).toHaveAttribute("aria-current", "true");
});

test("a loss is still there to be read once its reason has come, and then goes", async ({
  game,
  page,
}) => {
  await game.open("opponent=master&letter=o&moves=5 8 7");
  await game.play("1");
  await expect(news(page)).toHaveText(/You lose.*Move \d/);
  await expect(news(page)).toBeEmpty();
});

test("a button of the same name on the next screen takes the focus anew", async ({
  game,
  page,
}) => {
  await game.open(twoPlayers);
  await game.play("5");
  await press(page, "button", "Pause");
  await press(page, "button", "Restart");
  await expect(heading(page)).toHaveText("Restart this game?");
  await page.keyboard.press("Tab");
  const asked = await named(page, "button", "Restart").elementHandle();
  await game.goTo("pause", "Escape");
  await expect(named(page, "button", "Restart")).toBeFocused();
  expect(await asked.evaluate((element) => element.isConnected)).toBe(false);
});
