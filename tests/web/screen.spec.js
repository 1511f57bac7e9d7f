// The canvas: its pixels, its mode, and when it is drawn.
import { expect, inMotion, test, twoPlayers } from "./game.js";

test.use(inMotion);

/** Between the channels of two PNG files of one size. */
function largestDifference(page, ...files) {
  const compare = async (encoded) => {
    const channelsOf = async (text) => {
      const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height).data;
    };
    const [one, other] = await Promise.all(encoded.map(channelsOf));
    return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
  };
  return page.evaluate(
    compare,
    files.map((file) => file.toString("base64")),
  );
}

test.describe("at a fractional pixel ratio", () => {
  test.use({ viewport: { width: 501, height: 403 }, deviceScaleFactor: 1.5 });

  test("the canvas has the screen's pixels, and the log has CSS's", async ({ game, page }) => {
    await game.open();
    expect(game.lines).toContain("window 501 403 windowed");
    const pixels = () => page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
    expect(await pixels()).toEqual([752, 605]);
    await page.setViewportSize({ width: 600, height: 400 });
    await expect.poll(pixels).toEqual([900, 600]);
  });
});

test("fullscreen is entered by the game and left by the browser", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("Alt+Enter");
  await game.logs(/^window .* fullscreen$/);
  await page.evaluate(() => document.exitFullscreen());
  await game.logs(/^window .* windowed$/);
});

test("nothing is drawn while idle or hidden", async ({ game, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await game.open(twoPlayers);
  await game.rests();
  const draws = await game.draws();
  await game.rests();
  await setHidden(true);
  await game.play("51");
  expect(await game.draws()).toBe(draws);
  await setHidden(false);
  await expect.poll(() => game.draws()).toBeGreaterThan(draws);
});

test("a lost context comes back with the same picture", async ({ game, page }) => {
  await game.open(`${twoPlayers}&moves=5+1`);
  // A picture that was patched may round differently, so a new size has it drawn whole.
  await game.rests();
  await page.setViewportSize({ width: 800, height: 600 });
  await game.logs("window 800 600 windowed");
  const before = await game.portrait("before");
  await page.locator("canvas").evaluate(async (canvas) => {
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    context.loseContext();
    await next("webglcontextlost");
    setTimeout(() => context.restoreContext());
    await next("webglcontextrestored");
  });
  // The atlas is filled in another order, which may round a texel, and so the light on it.
  expect(await largestDifference(page, before, await game.portrait("after"))).toBeLessThan(5);
});
