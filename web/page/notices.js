// What the page itself says, always as plain text. start.js has the cover.

/** A context is usually back within a second or two. */
const waitForContextMilliseconds = 4000;

export function showGame() {
  // The worker may have failed while a language was loading.
  elementCalled("cover").hidden = !("failed" in elementCalled("cover").dataset);
}

export function showNoWebGl() {
  showTrouble(
    tr("This game needs WebGL 2, which this browser lacks or has turned off."),
    "",
    false,
  );
}

/** @param {string} cause */
export function fail(cause) {
  showFailure(cause);
}

/** @param {HTMLCanvasElement} canvas */
export function watchContext(canvas) {
  let timer = 0;
  canvas.addEventListener("webglcontextlost", () => {
    const sentence = tr(
      "The browser has taken the game’s graphics away. Reload the page to go on.",
    );
    timer = setTimeout(() => showTrouble(sentence, "", true), waitForContextMilliseconds);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    showGame();
  });
}

/**
 * Shows a line above the game, until the player closes it or presses the game.
 * @param {...(string | Node)} parts
 */
export function showLine(...parts) {
  const dismiss = elementCalled("dismiss");
  elementCalled("warning-text").replaceChildren(...parts);
  elementCalled("warnings").hidden = false;
  dismiss.ariaLabel = tr("Close");
  const close = () => {
    dismiss.blur();
    elementCalled("warnings").hidden = true;
  };
  dismiss.onclick = close;
  elementCalled("canvas").onpointerdown = elementCalled("mirror").onpointerdown = close;
}

/** @param {string} options Such as "theme=pink". */
export function skipOptions(options) {
  const sentence = tr("The game cannot use this part of the address, and has skipped it: {part}");
  showLine(sentence.replace("{part}", () => options));
}
