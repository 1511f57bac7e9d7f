// What WebKit allows only inside a gesture, and that the game plays there at all.
import { expect } from "@playwright/test";
import { keys, test } from "./webkit.js";

const { down, enter, escape, right, up } = keys;

test("a click plays, master answers, Back pauses, and the game is kept @webkit", async ({
  webKit,
}) => {
  await webKit.open("rules=classic&opponent=master&letter=x&first=x");
  const [x, y, size] = (await webKit.logs(/^board /)).split(" ").slice(1).map(Number);
  await webKit.click(x + size / 6, y + size / 6);
  await webKit.logs(/^move X 7$/);
  await webKit.logs(/^move O 5$/);
  await webKit.evaluate(() => history.back());
  await webKit.logs(/^scene pause$/);
  await webKit.open("continue");
  await webKit.logs(/^move O 5$/);
});

test("Import opens the picker in the middle of an animation @webkit", async ({ webKit }) => {
  await webKit.open("speak");
  // The driver closes a picker as soon as it has opened.
  await webKit.evaluate(() => {
    document.querySelector("#picker").addEventListener("cancel", () => console.log("picker"));
  });
  await webKit.press(down, down, down, enter, down, down, enter);
  await webKit.logs(/^scene games$/);
  await webKit.press(down, down);
  for (let time = 0; time < 4; ++time) {
    await webKit.press(up, down, right, enter);
    await webKit.logs(/^picker$/);
  }
});

test("Copy and Paste work in the middle of an animation @webkit", async ({ webKit }) => {
  await webKit.open("speak#classic-x-1");
  await webKit.press("4");
  await webKit.logs(/^scene share$/);
  await webKit.press(down, up, enter);
  await webKit.logs(/^say Copied/);
  await webKit.evaluate(() => localStorage.clear());
  await webKit.open("speak&");
  await webKit.press(down, enter, "r", "r", down, enter);
  await webKit.logs(/^move O 4$/);
});

test("a name's field is focused inside the press, as an iPhone's keyboard needs @webkit", async ({
  webKit,
}) => {
  await webKit.open();
  await webKit.evaluate(() => {
    const { focus } = HTMLElement.prototype;
    HTMLInputElement.prototype.focus = function () {
      console.log(`focus in ${window.event?.type}`);
      focus.call(this);
    };
  });
  await webKit.press(down, enter, up, up, up, up, enter);
  expect(await webKit.logs(/^focus /)).toBe("focus in keydown");
  await webKit.press(escape);
  await webKit.logs(/^scene two-players$/);
});
