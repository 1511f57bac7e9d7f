// SDL cancels every key and turn of the wheel that it sees, so the browser's own are kept from it.

/** SDL must see these go down, to know that they are held. */
const modifiers = /^(Control|Alt|Meta|Shift)$/;
/** Tab leads out of the page. F11 is the game's, so that its fullscreen setting follows. */
const alwaysTheBrowsers = /^(Tab|F(?!11$)\d+|Browser.+|Media.+|AudioVolume.+)$/;

/** @param {KeyboardEvent} event */
function isUndoOrRedo(event) {
  // A layout with no Latin letters goes by where they would be.
  const isForeign = event.key.charCodeAt(0) > 0xff;
  return isForeign ? /^Key[YZ]$/.test(event.code) : /^[yz]$/i.test(event.key);
}

/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  if (modifiers.test(event.key)) {
    return false;
  }
  if (document.querySelector("dialog[open]")) {
    return true;
  }
  if (event.target instanceof Element && event.target.closest("#warnings, #cover")) {
    return true;
  }
  if (event.target === elementCalled("field")) {
    return event.isComposing || !/^(Enter|Escape|ArrowUp|ArrowDown)$/.test(event.key);
  }
  if (event.altKey) {
    return event.key !== "Enter";
  }
  if (event.ctrlKey || event.metaKey) {
    return !isUndoOrRedo(event);
  }
  return alwaysTheBrowsers.test(event.key);
}

/** Call this before SDL adds its listeners. */
export function keepBrowserShortcuts() {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (isTheBrowsers(event)) {
      event.stopImmediatePropagation();
    }
  };
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (event.ctrlKey) {
      event.stopImmediatePropagation();
    }
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keypress", onKey, { capture: true });
  addEventListener("wheel", onWheel, { capture: true });
  // SDL also cancels the click that would bring the keyboard back to the page.
  addEventListener("pointerdown", () => focus());
}
