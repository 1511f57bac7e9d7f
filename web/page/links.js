// The address and the game that it is at, pasting, and the share sheet.
import { gestureGate } from "./gesture.js";

const atGesture = gestureGate();

/** @type {(text: string) => void} */
let onText;

/** The game's own address, ready for a code. */
export function prefix() {
  return `${location.origin}${location.pathname}#`;
}

export function hasShareSheet() {
  return "share" in navigator;
}

/** Takes it out of the address, so that a reload does not open it again. */
export function takeCode() {
  const code = location.hash;
  if (code !== "") {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return code;
}

/** @param {string} id It outlasts a reload, but no other way of coming to the page. */
export function noteGameInHand(id) {
  if (id !== gameInHand()) {
    history.replaceState({ game: id }, "");
  }
}

/** @returns {string} */
export function gameInHand() {
  return history.state?.game ?? "";
}

/** @param {(text: string) => void} listener */
export function listen(listener) {
  onText = listener;
  addEventListener("hashchange", () => location.hash === "" || onText(takeCode()));
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      onText(event.clipboardData?.getData("text") ?? "");
    }
  });
}

/** @param {string} url */
export function send(url) {
  // Closing the sheet counts as a failure too.
  atGesture(async () => {
    await (hasShareSheet() ? navigator.share({ url }) : navigator.clipboard.writeText(url)).catch(
      console.warn,
    );
  });
}

export function paste() {
  atGesture(() => navigator.clipboard.readText().then(onText, () => onText("")));
}
