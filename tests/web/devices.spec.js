// Keys, fingers, pads and sound.
import { expect, test, twoPlayers } from "./game.js";

/** Whether the game cancels the key, so that the browser does nothing with it. */
function isCancelled(page, key) {
  return page.evaluate((init) => {
    const options = { ...init, bubbles: true, cancelable: true };
    const cancelled = !document.body.dispatchEvent(new KeyboardEvent("keydown", options));
    document.body.dispatchEvent(new KeyboardEvent("keyup", options));
    return cancelled;
  }, key);
}

test("the numpad plays with NumLock on or off", async ({ game, page }) => {
  await game.open(twoPlayers);
  await isCancelled(page, { code: "Numpad7", key: "7", keyCode: 103, location: 3 });
  await game.logs("move X 7");
  await isCancelled(page, { code: "Numpad2", key: "ArrowDown", keyCode: 40, location: 3 });
  await game.logs("move O 2");
});

test("the browser keeps its own keys, and the game gets undo", async ({ game, page }) => {
  await game.open(twoPlayers);
  for (const key of [
    { code: "F5", key: "F5" },
    { code: "KeyR", key: "r", ctrlKey: true },
    { code: "Equal", key: "=", metaKey: true },
    { code: "NumpadSubtract", key: "-", ctrlKey: true },
    { code: "Tab", key: "Tab" },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
  ]) {
    expect(await isCancelled(page, key), key.code).toBe(false);
  }
  expect(await isCancelled(page, { code: "ArrowDown", key: "ArrowDown" })).toBe(true);
  await game.play("5");
  await page.keyboard.press("Control+z");
  await game.logs("undo 0");
});

test("a standard gamepad plays", async ({ game, page }) => {
  await game.open(twoPlayers);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0 };
    window.pad = Object.assign(gamepad, { axes: [0, 0, 0, 0], buttons });
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await game.rests();
  await page.evaluate(() => (window.pad.buttons[0] = { pressed: true, value: 1 }));
  await game.logs("move X 5");
});

/** Runs in the page. Logs the louder side of each buffer that the mixer fills, and its closing. */
function listenToMixer() {
  const { createScriptProcessor, close } = AudioContext.prototype;
  AudioContext.prototype.createScriptProcessor = function (...values) {
    const node = createScriptProcessor.apply(this, values);
    const listen = ({ outputBuffer }) => {
      const [left, right] = [0, 1].map((side) => Math.max(...outputBuffer.getChannelData(side)));
      if (left + right > 0.02) {
        console.log(left > right ? "sound left" : "sound right");
      }
    };
    // After the game's own listener, which is yet to be set.
    queueMicrotask(() => node.addEventListener("audioprocess", listen));
    return node;
  };
  AudioContext.prototype.close = function () {
    console.log("sound closed");
    return close.call(this);
  };
  const { setTimeout } = window;
  window.setTimeout = (callback, delay) => setTimeout(callback, delay === 30_000 ? 2000 : delay);
}

// Firefox runs no audio on a machine with no sound device.
test("sound comes from its column's side, rests, and comes back @chromium", async ({
  game,
  page,
}) => {
  await page.addInitScript(listenToMixer);
  await game.open(twoPlayers);
  await page.keyboard.press("Numpad4");
  await game.logs("sound left");
  await game.logs("sound closed");
  await page.keyboard.press("Numpad6");
  await game.logs("sound right");
});

/** Runs in the page. Playwright's own tap sends Firefox no event at all. */
function sendTap([clientX, clientY]) {
  const target = document.querySelector("canvas");
  const finger = new Touch({ identifier: 0, target, clientX, clientY });
  const send = (type, touches) =>
    target.dispatchEvent(
      new TouchEvent(type, {
        touches,
        targetTouches: touches,
        changedTouches: [finger],
        bubbles: true,
      }),
    );
  send("touchstart", [finger]);
  send("touchend", []);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true });

  test("a finger plays Ultimate, and turning the phone keeps the game", async ({
    game,
    page,
    browserName,
  }) => {
    const tap = (move) =>
      browserName === "firefox"
        ? page.evaluate(sendTap, game.placeOf(move))
        : page.touchscreen.tap(...game.placeOf(move));
    await game.open("rules=ultimate&opponent=human&first=x");
    await game.rests();
    expect(game.board().size).toBeGreaterThanOrEqual(310);
    await game.play([57, 73], tap);
    await game.portrait("upright");
    await page.setViewportSize({ width: 740, height: 360 });
    await game.logs("window 740 360 windowed");
    await game.rests();
    await game.play([31], tap);
    await game.portrait("turned");
    expect(game.moves()).toBe("57 73 31");
  });
});
