// The screen as real elements, unseen and each over its picture, for a screen reader to explore;
// see src/platform/system/screen_reader_web.cpp.
import { forwardPointer } from "./pointer.js";

/** @typedef {import("./game.js").ScreenNode} ScreenNode */

const root = elementCalled("mirror");
/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {WeakMap<EventTarget, ScreenNode>} */
const nodeOf = new WeakMap();
const pressable = new Set(["button", "tab", "radio", "gridcell"]);
/** The key of what the game last gave the focus to. */
let focusedKey = "";
let isMovingFocus = false;

/** @param {string} role */
function make(role) {
  if (role === "slider") {
    // A phone's screen reader can step only a real one.
    return Object.assign(document.createElement("input"), { type: "range", min: "0" });
  }
  const element = document.createElement(role === "heading" ? "h1" : "div");
  if (!["heading", "text", "scroll", "scene"].includes(role)) {
    element.role = role;
  }
  element.className = role;
  return element;
}

/**
 * Only what differs is set, or a screen reader would say it all again.
 * @param {HTMLElement} element
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === "") {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {ScreenNode} node
 */
function update(element, node) {
  const { role, name, isCurrent } = node;
  const isText = pressable.has(role) || /^(text|heading|timer|cell|columnheader)$/.test(role);
  if (isText && element.textContent !== name) {
    element.textContent = name;
  }
  const isStop = (role === "button" && !node.isOption) || isCurrent;
  setAttributes(element, {
    "aria-label": isText ? "" : name,
    "aria-description": node.help,
    "aria-valuetext": node.value,
    "aria-selected": role === "tab" ? isCurrent : undefined,
    "aria-checked": role === "radio" ? isCurrent : undefined,
    "aria-current": role === "button" && isCurrent ? true : undefined,
    "aria-disabled": node.isDisabled || undefined,
    tabindex: pressable.has(role) ? (isStop ? 0 : -1) : undefined,
  });
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    element.style[side] = `${node[side]}px`;
  }
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { max: node.count - 1, value: node.selected });
  }
  element.style.setProperty("--overflow", role === "scroll" ? `${node.overflow}px` : null);
}

/** The page follows the game's focus, unless the player has taken it somewhere else. */
function followFocus() {
  const active = document.activeElement;
  if (active === null || active === document.body || active === root || nodeOf.has(active)) {
    isMovingFocus = true;
    (elements.get(focusedKey) ?? root).focus({ preventScroll: true });
    isMovingFocus = false;
  }
}

/** @param {ScreenNode[]} nodes Parents come first, and so the scene is the very first. */
export function show(nodes) {
  // A screen reader loses the focus if one scene's elements are changed into another's.
  if (!elements.has(nodes[0].key)) {
    root.replaceChildren();
    elements.clear();
    focusedKey = "";
  }
  const roles = new Map(nodes.map(({ key, role }) => [key, role]));
  for (const [key, element] of elements) {
    if (roles.get(key) !== nodeOf.get(element)?.role) {
      element.remove();
      elements.delete(key);
    }
  }
  /** @type {Map<Element, Element>} */
  const lastChildren = new Map();
  for (const node of nodes) {
    const element = elements.get(node.key) ?? make(node.role);
    elements.set(node.key, element);
    nodeOf.set(element, node);
    update(element, node);
    const parent = elements.get(node.parent) ?? root;
    const next = lastChildren.has(parent)
      ? lastChildren.get(parent)?.nextSibling
      : parent.firstChild;
    if (next !== element) {
      parent.insertBefore(element, next ?? null);
    }
    lastChildren.set(parent, element);
  }
  for (const { key, scrolled } of nodes.filter(({ role }) => role === "scroll")) {
    elements.get(key)?.scrollTo(0, scrolled);
  }
  const before = focusedKey;
  focusedKey = nodes.find(({ hasFocus }) => hasFocus)?.key ?? "";
  if (focusedKey !== before || document.activeElement === document.body) {
    followFocus();
  }
}

/**
 * Passes on what a screen reader, or the browser's Tab, does to the elements.
 * @param {import("./game.js").Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function listen(game, canvas) {
  /**
   * @param {string} type
   * @param {(node: ScreenNode, element: HTMLElement, event: Event) => void} handle
   */
  const on = (type, handle) =>
    root.addEventListener(
      type,
      (event) => {
        const node = event.target && nodeOf.get(event.target);
        if (node) {
          handle(node, /** @type {HTMLElement} */ (event.target), event);
        }
      },
      { capture: true },
    );
  /** @type {typeof game.assist} */
  const assist = (kind, key, amount) => {
    game.assist(kind, key, amount);
    game.runFrame();
  };
  const wasForwarded = forwardPointer(root, canvas);

  on("click", ({ role, key }, _element, click) => {
    if (pressable.has(role) && !wasForwarded(/** @type {MouseEvent} */ (click))) {
      assist("press", key, 0);
    }
  });
  on("focusin", ({ key }) => isMovingFocus || assist("focus", key, 0));
  on("input", ({ key }, slider) =>
    assist("select", key, /** @type {HTMLInputElement} */ (slider).valueAsNumber),
  );
  on("scroll", ({ key, scrolled }, { scrollTop }) => {
    if (Math.abs(scrollTop - scrolled) > 1.5) {
      assist("scroll", key, scrollTop - scrolled);
    }
  });
  // The game's own focus never rests on a prompt, so its Enter would press something else.
  on("keydown", ({ key, role }, _element, event) => {
    const { code, altKey, repeat } = /** @type {KeyboardEvent} */ (event);
    if (/Enter|Space/.test(code) && !altKey && key !== focusedKey && pressable.has(role)) {
      event.stopPropagation();
      event.preventDefault();
      if (!repeat) {
        assist("press", key, 0);
      }
    }
  });
  // A real press puts the page's focus back with the game's, wherever Tab had left it.
  addEventListener("pointerdown", followFocus);
}
