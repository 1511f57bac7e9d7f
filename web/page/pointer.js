// The elements for a screen reader lie over the canvas, and must be solid for it to find them by
// touch. So what a real mouse or finger does to them is passed on to SDL, which listens beneath.

/**
 * @param {HTMLElement} cover
 * @param {HTMLCanvasElement} canvas
 * @returns {(click: MouseEvent) => boolean} Whether the canvas has had its press already.
 */
export function forwardPointer(cover, canvas) {
  let mouseAt = { x: NaN, y: NaN };
  let hasTakenPress = false;

  /** @param {MouseEvent} event */
  const forwardMouse = (event) => canvas.dispatchEvent(new MouseEvent(event.type, copyOf(event)));
  addEventListener("mousemove", ({ x, y }) => (mouseAt = { x, y }), { capture: true });
  cover.addEventListener("mousemove", forwardMouse);
  cover.addEventListener("mouseleave", (event) => event.relatedTarget || forwardMouse(event));
  cover.addEventListener("mousedown", (event) => {
    // A screen reader presses with no move first, and SDL would take that for the last place.
    hasTakenPress = Math.hypot(event.x - mouseAt.x, event.y - mouseAt.y) < 2;
    event.preventDefault();
    if (hasTakenPress) {
      forwardMouse(event);
    }
  });
  cover.addEventListener(
    "wheel",
    (event) => {
      const { deltaX, deltaY, deltaMode } = event;
      event.preventDefault();
      canvas.dispatchEvent(
        new WheelEvent("wheel", { ...copyOf(event), deltaX, deltaY, deltaMode }),
      );
    },
    { passive: false },
  );

  /** @param {Event} event */
  const forwardTouch = (event) => {
    const { type, touches, changedTouches, targetTouches } = /** @type {TouchEvent} */ (event);
    event.preventDefault();
    canvas.dispatchEvent(
      Object.assign(new Event(type), { touches, changedTouches, targetTouches }),
    );
  };
  cover.addEventListener(
    "touchstart",
    (event) => {
      // On the element itself, which goes on getting them even if the next screen removes it.
      for (const type of ["touchmove", "touchend", "touchcancel"]) {
        event.target?.addEventListener(type, forwardTouch, { passive: false });
      }
      forwardTouch(event);
    },
    { passive: false },
  );
  return ({ detail }) => hasTakenPress && detail > 0;
}

/**
 * The copy does not bubble, so that no listener above hears of it twice.
 * @param {MouseEvent} event
 */
function copyOf({ clientX, clientY, screenX, screenY, movementX, movementY, button, buttons }) {
  return { clientX, clientY, screenX, screenY, movementX, movementY, button, buttons };
}
