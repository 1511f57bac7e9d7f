// A real text field, in the box that the game draws, so that the caret, the selection and input
// methods are the browser's own; see src/platform/input/text_exchange_web.cpp.

const input = /** @type {HTMLInputElement} */ (elementCalled("field"));
let isComposing = false;

/** @param {(text: string) => void} onEdit */
export function listen(onEdit) {
  input.addEventListener("input", () => isComposing || onEdit(input.value));
  input.addEventListener("compositionstart", () => (isComposing = true));
  input.addEventListener("compositionend", () => {
    isComposing = false;
    onEdit(input.value);
  });
  // SDL goes by a key's place, and those of a keyboard on the screen have none.
  input.addEventListener("keydown", ({ key, code }) => {
    if (key === "Enter" && code === "") {
      const enter = { key, code: key, keyCode: 13 };
      ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, enter)));
    }
  });
  // A phone's keyboard is still composing its last word when Done is tapped.
  const commit = () => isComposing && onEdit(input.value);
  addEventListener("pointerdown", commit, { capture: true });
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 * @param {string} text
 * @param {string} colour
 */
export function show(left, top, width, height, text, colour) {
  for (const [name, pixels] of Object.entries({ left, top, width, height })) {
    input.style.setProperty(name, `${pixels}px`);
  }
  // A phone zooms in on anything under 16 pixels.
  input.style.fontSize = `${Math.max(height * 0.5, 16)}px`;
  input.style.color = colour;
  if (input.value !== text && !isComposing) {
    const caret = Math.max(text.length - (input.value.length - (input.selectionEnd ?? 0)), 0);
    input.value = text;
    input.setSelectionRange(caret, caret);
  }
  input.ariaLabel = tr("Name");
  input.hidden = false;
  input.focus();
}

export function hide() {
  isComposing = false;
  input.value = "";
  input.hidden = true;
}
