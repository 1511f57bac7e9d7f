// An unseen text field over the one that the game draws, for the system's keyboard and input
// methods; see src/platform/text_exchange_web.cpp.

const input = /** @type {HTMLInputElement} */ (document.getElementById("field"));
let isComposing = false;

/** @param {(text: string) => void} onEdit */
export function listen(onEdit) {
  input.addEventListener("input", () => onEdit(input.value));
  input.addEventListener("compositionstart", () => (isComposing = true));
  input.addEventListener("compositionend", () => (isComposing = false));
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 * @param {string} text
 */
export function show(left, top, width, height, text) {
  for (const [name, pixels] of Object.entries({ left, top, width, height })) {
    input.style.setProperty(name, `${pixels}px`);
  }
  if (input.value !== text && !isComposing) {
    input.value = text;
  }
  input.hidden = false;
  input.focus();
}

export function hide() {
  input.hidden = true;
}
