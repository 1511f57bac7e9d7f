// Text in the system's fonts, for src/gfx/system_text_web.cpp.

const measuringSize = 256;

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let pen;

/**
 * Changing the canvas's size clears it, and its font too.
 * @param {number} pixels
 */
function penOfSize(pixels, width = 1, height = 1) {
  pen ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  Object.assign(pen.canvas, { width, height });
  pen.font = `bold ${pixels}px sans-serif`;
  return pen;
}

/** @param {string} text */
export function width(text) {
  return penOfSize(measuringSize).measureText(text).width / measuringSize;
}

/**
 * @param {string} text
 * @param {number} pixels
 */
export function render(text, pixels) {
  const size = { width: Math.ceil(width(text) * pixels) + 1, height: Math.ceil(1.8 * pixels) };
  const baseline = Math.round(1.25 * pixels);
  const context = penOfSize(pixels, size.width, size.height);
  context.fillText(text, 0, baseline);
  const { data } = context.getImageData(0, 0, size.width, size.height);
  return { ...size, baseline, coverage: new Uint8Array(data.filter((_, at) => at % 4 === 3)) };
}
