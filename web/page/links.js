// Games by link: the code after the address's "#", pasting, and the share sheet.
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

/** As an option, if there is one. */
export function codeInAddress() {
  return location.hash === "" ? [] : [`--open=${location.hash}`];
}

/** @param {(text: string) => void} listener */
export function listen(listener) {
  onText = listener;
  addEventListener("hashchange", () => location.hash === "" || onText(location.hash));
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      onText(event.clipboardData?.getData("text") ?? "");
    }
  });
}

/** @param {string} url */
export function send(url) {
  // The code in the address is answered, and a reload must not bring it back.
  history.replaceState(null, "", location.pathname + location.search);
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
