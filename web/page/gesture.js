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
