// What a phone does to a page: Back, fingers that are no tap, and the system's preferences.
import { expect, test, twoPlayers } from "./game.js";

const goBack = (page) => page.evaluate(() => history.back());
const scenes = (game) => game.lines.filter((line) => line.startsWith("scene ")).join();

test("Back pauses a game, goes up a screen, and leaves only from the menu", async ({
  game,
  page,
  host,
}) => {
  await page.goto(`${host.url}licences.txt`);
  await game.open(twoPlayers);
  await game.play("5");
  for (const scene of ["pause", "menu"]) {
    await game.rests();
    await goBack(page);
    await game.logs(`scene ${scene}`);
  }
  await game.goTo("choose-letter", "ArrowDown", "Enter");
  // A reload, and the game's own way back, leave no entry behind for Back to stop at.
  await game.reload();
  await game.goTo("pause", "Escape");
  await game.rests();
  await goBack(page);
  await game.logs("scene menu");
  await game.rests();
  await goBack(page);
  await expect(page).toHaveURL(/licences/);
});

test("a link that opens in a game's tab does not stand in Back's way", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => (location.hash = "classic-x-519-k3de17rf9km92x"));
  await game.logs("scene playing");
  for (const scene of ["pause", "menu"]) {
    await game.rests();
    await goBack(page);
    await game.logs(`scene ${scene}`);
  }
  expect(scenes(game)).toBe("scene menu,scene playing,scene pause,scene menu");
});

test.describe("with fingers", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("an edge swipe and a pinch do nothing, and a resting finger blocks no tap @chromium", async ({
    game,
    page,
    context,
  }) => {
    await game.open("rules=ultimate&opponent=human&first=x");
    await game.rests();
    const devTools = await context.newCDPSession(page);
    /** Each finger is its id and the cell that it is on. */
    const touch = async (type, ...fingers) => {
      const touchPoints = fingers.map(([id, cell]) => {
        const [x, y] = game.placeOf(cell);
        return { id, x, y };
      });
      await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", [1, 44]);
    await touch("touchCancel");

    await touch("touchStart", [1, 54]);
    await game.rests();
    await touch("touchStart", [1, 54], [2, 56]);
    await touch("touchMove", [1, 45], [2, 65]);
    await touch("touchEnd");

    await touch("touchStart", [1, 11]);
    await game.rests();
    // Together, so that a busy machine does not make the tap a long one.
    await Promise.all([touch("touchStart", [1, 11], [2, 91]), touch("touchEnd", [2, 91])]);
    await touch("touchEnd");
    await game.rests();
    expect(game.moves()).toBe("91");
  });
});

test("the system's look is followed, as it changes, until the player chooses @chromium", async ({
  game,
  page,
}) => {
  const says = async (...lines) => {
    await game.goTo("settings", ...Array(3).fill("ArrowDown"), "ArrowRight", "Enter");
    for (const line of lines) {
      await page.keyboard.press("ArrowDown");
      await game.logs(line);
    }
  };
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  await game.open("speak");
  await game.portrait("light");
  await says(/^say Theme.*Light/, /^say Text size/, /^say Reduced motion.*On/);
  await page.keyboard.press("ArrowLeft");
  await page.emulateMedia({ contrast: "more" });
  await game.rests();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await game.logs(/^say Theme.*High contrast/);
  await game.reload();
  await says(/^say Theme.*High contrast/, /^say Text size/, /^say Reduced motion.*Off/);
});

test("settings that do nothing here are not shown", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined }),
  );
  await game.open("speak");
  await game.goTo("settings", ...Array(3).fill("ArrowDown"), "ArrowRight", "Enter");
  for (let row = 0; row < 7; ++row) {
    await page.keyboard.press("ArrowDown");
  }
  await game.logs(/^say Computer’s pace/);
  expect(game.lines.join()).not.toMatch(/Fullscreen|Rumble/);
});

for (const isGranted of [true, false]) {
  test(`storage is asked to persist after a move, and ${isGranted ? "does" : "a refusal is told once"}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript((answer) => {
      Object.assign(navigator.storage ?? {}, {
        persist: async () => (console.log("asked to persist"), answer),
      });
    }, isGranted);
    const warnings = [];
    for (let visit = 0; visit < 2; ++visit) {
      await game.open(`speak&${twoPlayers}&seed=${visit}`);
      await game.rests();
      expect(game.lines).not.toContain("asked to persist");
      await game.play("5");
      await game.rests();
      expect(game.lines).toContain("asked to persist");
      expect(game.lines.join()).not.toContain("may delete");
      await game.goTo("pause", "Escape");
      await goBack(page);
      await game.logs("scene menu");
      await game.portrait(`menu-${visit}`);
      warnings.push(game.lines.filter((line) => line.includes("may delete your games")).length);
    }
    expect(warnings).toEqual([isGranted ? 0 : 1, 0]);
  });
}
