// The canvas: its context, its size and fullscreen.
import { gestureGate } from "./gesture.js";

export const canvas = /** @type {HTMLCanvasElement} */ (elementCalled("canvas"));

const atGesture = gestureGate();

/** Whether it opened. SDL is later given this same context. */
export function openWebGl() {
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false }) !== null;
}

/** In CSS pixels, and in the screen's own. */
export function size() {
  const { width, height } = canvas.getBoundingClientRect();
  /** @param {number} length */
  const whole = (length) => Math.max(Math.round(length), 1);
  return {
    width: whole(width),
    height: whole(height),
    pixelWidth: whole(width * devicePixelRatio),
    pixelHeight: whole(height * devicePixelRatio),
  };
}

export function isForFingers() {
  return matchMedia("(pointer: coarse)").matches;
}

const preferences = {
  contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  light: matchMedia("(prefers-color-scheme: light)"),
  lessMotion: matchMedia("(prefers-reduced-motion: reduce)"),
};

export function preferredTheme() {
  if (preferences.contrast.matches) {
    return "high-contrast";
  }
  return preferences.light.matches ? "light" : "dark";
}

export function prefersReducedMotion() {
  return preferences.lessMotion.matches;
}

/** @param {() => void} listener */
export function onLookChange(listener) {
  Object.values(preferences).forEach((query) => query.addEventListener("change", listener));
}

/** An iPhone cannot, and nor can a frame that its page has not allowed to. */
export function canGoFullscreen() {
  return Boolean(document.fullscreenEnabled);
}

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} wanted */
export function setFullscreen(wanted) {
  // A refusal needs no answer: the game reads the mode back.
  if (!wanted && isFullscreen()) {
    document.exitFullscreen().catch(console.warn);
  } else if (wanted && canGoFullscreen()) {
    atGesture(() => document.documentElement.requestFullscreen().catch(console.warn));
  }
}

/** @param {() => void} listener */
export function onChange(listener) {
  addEventListener("resize", listener);
  document.addEventListener("fullscreenchange", listener);
  // A move to another monitor can change the pixel ratio alone.
  const watchRatio = () => {
    const sameRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    sameRatio.addEventListener("change", listener, { once: true });
    sameRatio.addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}

/**
 * @param {string} language
 * @param {string} title
 * @param {string} description For a screen reader.
 */
export function describe(language, title, description) {
  document.documentElement.lang = language;
  document.title = title;
  elementCalled("mirror").ariaLabel = title;
  elementCalled("mirror").setAttribute("aria-description", description);
}
