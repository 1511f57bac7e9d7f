// Links on their way out, by the share sheet or the clipboard, and on their way in. Where the
// browser refuses, the player gets a box to copy from or paste into.
import { gestureGate } from "./gesture.js";

const atGesture = gestureGate();
const dialog = /** @type {HTMLDialogElement} */ (elementCalled("by-hand"));
const box = /** @type {HTMLTextAreaElement} */ (elementCalled("by-hand-text"));

/** @type {import("./game.js").Game} */
let game;

/** The game's own address, ready for a code. */
export function prefix() {
  return `${location.origin}${location.pathname}#`;
}

export function hasShareSheet() {
  return "share" in navigator;
}

/** @param {import("./game.js").Game} started */
export function listen(started) {
  game = started;
  addEventListener("paste", (event) => {
    if (event.target !== elementCalled("field") && !(dialog.open && box.readOnly)) {
      event.preventDefault();
      dialog.close();
      game.takePasted(event.clipboardData?.getData("text") ?? "");
    }
  });
  // A phone's keyboard can put in the clipboard's text with no paste event.
  dialog.addEventListener(
    "submit",
    () => box.readOnly || box.value === "" || game.takePasted(box.value),
  );
  dialog.addEventListener("close", () => box.blur());
}

/**
 * @param {string} sentence
 * @param {string} text Empty for a box to paste into.
 */
function showBox(sentence, text) {
  elementCalled("by-hand-label").textContent = sentence;
  elementCalled("by-hand-done").textContent = tr("Done");
  box.value = text;
  box.oncopy = null;
  box.readOnly = text !== "";
  dialog.showModal();
  box.select();
}

/** Whether it was open. */
export function closeBox() {
  const wasOpen = dialog.open;
  dialog.close();
  return wasOpen;
}

/**
 * Plain HTTP has no navigator.clipboard.
 * @param {string} text
 */
async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text);
  }
  showBox("", text);
  const isCopied = document.execCommand("copy");
  dialog.close();
  if (!isCopied) {
    throw new Error("The browser did not copy.");
  }
}

/**
 * @param {string} url
 * @param {string} text A sentence to go with it. With none, `url` is a whole message.
 */
export function send(url, text) {
  atGesture(async () => {
    try {
      await (hasShareSheet() ? navigator.share(text ? { text, url } : { text: url }) : copy(url));
      game.report(hasShareSheet() ? "shared" : "copied");
    } catch (error) {
      // A second press, while the sheet is still open.
      if (error instanceof DOMException && error.name === "InvalidStateError") {
        return;
      }
      // Closing the sheet counts as a failure too.
      game.report("not-sent");
      showBox(tr("The link has not been sent or copied. You can copy it from here."), url);
      box.oncopy = () => game.report("copied");
    }
  });
}

export function paste() {
  atGesture(async () => {
    try {
      game.takePasted(await navigator.clipboard.readText());
    } catch {
      showBox(tr("The browser does not let the game read the clipboard. Paste the link here."), "");
    }
  });
}
