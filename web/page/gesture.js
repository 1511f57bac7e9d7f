// Fullscreen, sharing and the file picker are allowed only just after a gesture.

/** A pad's button is no gesture, so what it asks for waits for one of these. */
const gestures = ["pointerup", "keydown"];

/**
 * Returns a function that does an action now, or else at the next gesture. Only its latest action
 * waits.
 * @returns {(action: () => void) => void}
 */
export function gestureGate() {
  /** @type {(() => void) | undefined} */
  let waiting;
  const release = () => {
    if (navigator.userActivation.isActive) {
      waiting?.();
      waiting = undefined;
    }
  };
  for (const type of gestures) {
    addEventListener(type, release, { capture: true });
  }
  return (action) => {
    waiting = action;
    release();
  };
}

/**
 * Has the game take each press before its handler returns, and not at the next refresh. Call this
 * after SDL has added its listeners.
 * @param {() => void} runFrame
 */
export function runInsideGestures(runFrame) {
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, () => runFrame());
  }
}
