// Copying, sharing and pasting, where the browser says no or has no way.
import { plainHostName } from "./browsers.js";
import { expect, storedMoves, test } from "./game.js";

const refusing = {
  "a clipboard that refuses": () => {
    delete Navigator.prototype.share;
    Object.assign(navigator.clipboard ?? {}, {
      writeText: () => Promise.reject(new DOMException("", "NotAllowedError")),
    });
  },
  "no clipboard at all": () => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  },
  "a share sheet that is closed": () => {
    navigator.share = () => Promise.reject(new DOMException("", "AbortError"));
  },
};

async function answerAndSend(game) {
  await game.open("speak#classic-x-1");
  await game.play("4");
  await game.logs("scene share");
  await game.page.keyboard.press("Enter");
}

async function pressPaste(game) {
  await game.open("speak");
  await game.goTo("two-players", "ArrowDown", "Enter");
  for (const key of ["r", "r", "ArrowDown", "Enter"]) {
    await game.page.keyboard.press(key);
  }
}

for (const [name, setUp] of Object.entries(refusing)) {
  test(`with ${name}, the link is shown to be copied by hand`, async ({ game, page, host }) => {
    await page.addInitScript(setUp);
    await answerAndSend(game);
    await game.logs(/^say Nothing was sent or copied/);
    await expect(page.getByRole("dialog")).toContainText("has not been sent or copied");
    const selected = await page
      .locator("textarea")
      .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
    expect(selected).toMatch(`${host.url}#classic-x-14-`);
    await game.portrait("by-hand");
    await page.getByRole("button", { name: "Done" }).click();
    await game.goTo("playing", "Escape");
    expect(game.lines.join()).not.toContain("Copied");
  });
}

test("Back closes the box first, and a move that was not sent can be undone", async ({
  game,
  page,
}) => {
  await page.addInitScript(refusing["a share sheet that is closed"]);
  await answerAndSend(game);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("Control+z");
  await game.logs(/^undo /);
});

test("a refused paste says so, and offers a box to paste into", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(navigator.clipboard ?? {}, {
      readText: () => Promise.reject(new DOMException("", "NotAllowedError")),
    });
  });
  await pressPaste(game);
  await expect(page.getByRole("dialog")).toContainText("does not let the game read the clipboard");
  await page.keyboard.insertText("Your move: classic-x-519");
  await page.getByRole("button", { name: "Done" }).click();
  await game.logs("move X 9");
  expect(game.lines.join()).not.toContain("no game code");
});

test("over plain HTTP a link is copied, pasted and kept", async ({ game, page, host }) => {
  host.url = host.url.replace("127.0.0.1", plainHostName);
  await answerAndSend(game);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.logs(/^say Copied/);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await storedMoves(page)).toEqual(["1 4"]);

  await page.evaluate(() => localStorage.clear());
  await pressPaste(game);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Control+v");
  await game.logs("move O 4");
});
