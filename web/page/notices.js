// What the page itself says, always as plain text.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {"no-webgl" | "failed"} id */
function coverWith(id) {
  element("loading").hidden = true;
  element(id).hidden = false;
  element("cover").hidden = false;
}

export function showGame() {
  // The worker may have failed while a language was loading.
  element("cover").hidden = element("failed").hidden;
}

export function showNoWebGl() {
  coverWith("no-webgl");
}

/** @param {string} cause */
export function fail(cause) {
  element("cause").textContent = cause;
  coverWith("failed");
}

/**
 * Adds a line above the game, which goes on.
 * @param {string} line
 */
export function warn(line) {
  element("warning-text").append(`${line}\n`);
  element("warnings").hidden = false;
  element("dismiss").onclick = () => {
    element("dismiss").blur();
    element("warnings").hidden = true;
  };
}
