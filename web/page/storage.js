// localStorage, for src/disk/local_storage_web.hpp.

import { askToKeep } from "./keeping.js";

/** @typedef {string | null} Text Null for an item that is not there. */
/** @typedef {[key: string, text: Text]} Item */
/** @typedef {{ value: unknown } | { failure: "full" | "refused" }} Outcome */

const prefix = "tictactoe/";

/**
 * The keys in each folder. Listing storage takes as long as it is large, so that is done once.
 * @type {Map<string, Set<string>> | undefined}
 */
let folders;
let changes = 0;

/** @param {string} folder */
function keysIn(folder) {
  if (!folders) {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    folders = new Map();
    names.forEach((name) => noteKey(name.slice(prefix.length), true));
  }
  const keys = folders.get(folder) ?? new Set();
  folders.set(folder, keys);
  return keys;
}

/**
 * @param {string} key
 * @param {boolean} isThere
 */
function noteKey(key, isThere) {
  if (folders) {
    keysIn(key.split("/", 1)[0])[isThere ? "add" : "delete"](key);
  }
}

function forgetKeys() {
  folders = undefined;
  changes += 1;
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === null) {
    forgetKeys();
  } else if (key.startsWith(prefix)) {
    noteKey(key.slice(prefix.length), newValue !== null);
    changes += 1;
  }
});
// A page that was frozen, or gone back to, has heard nothing in the meantime.
document.addEventListener("resume", forgetKeys);
addEventListener("pageshow", ({ persisted }) => persisted && forgetKeys());

/** @param {unknown} error */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * C++ cannot catch what JavaScript throws.
 * @param {() => unknown} action
 * @returns {Outcome}
 */
function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    return { failure: isFull(error) ? "full" : "refused" };
  }
}

/** @param {string} key */
function textOf(key) {
  return localStorage.getItem(prefix + key);
}

/** @param {Item} item */
function writeItem([key, text]) {
  if (text === null) {
    localStorage.removeItem(prefix + key);
  } else {
    localStorage.setItem(prefix + key, text);
  }
  noteKey(key, text !== null);
}

/**
 * If an item does not fit, the next deletion is done before its turn.
 * @param {Item[]} items
 * @param {(item: Item) => void} write
 */
function writeMakingRoom(items, write) {
  let spare = 0;
  for (let next = 0; next < items.length;) {
    try {
      write(items[next]);
      next += 1;
    } catch (error) {
      do {
        spare = Math.max(spare, next) + 1;
      } while (spare < items.length && items[spare][1] !== null);
      if (!isFull(error) || spare >= items.length) {
        throw error;
      }
      write(items[spare]);
    }
  }
}

/** @param {string} key */
export function read(key) {
  return attempt(() => textOf(key));
}

/**
 * @param {string} folder
 * @param {boolean} withKeys
 */
export function linesIn(folder, withKeys) {
  /** @param {string} key */
  const lineOf = (key) => {
    const text = textOf(key);
    return text === null
      ? ""
      : `${[...(withKeys ? key.split("/").slice(1) : []), text].join("\t")}\n`;
  };
  return attempt(() => [...keysIn(folder)].map(lineOf).join(""));
}

/** @param {Item[]} items */
export function writeAll(items) {
  return attempt(() => {
    /** @type {Item[]} */
    const overwritten = [];
    try {
      writeMakingRoom(items, ([key, text]) => {
        const before = textOf(key);
        if (before !== text) {
          writeItem([key, text]);
          overwritten.push([key, before]);
        }
      });
    } catch (error) {
      // Backwards, so that there is room for each.
      overwritten.reverse().forEach(writeItem);
      throw error;
    }
    if (items.some(([key]) => /^(games|past|facts)\//.test(key))) {
      askToKeep();
    }
  });
}

export function changesByOthers() {
  return changes;
}

/**
 * A game was its version and then its columns, and a fact had two of its three in its key.
 * @param {string} key
 * @returns {unknown[]}
 */
function oldCells(key) {
  const name = key.slice(key.indexOf("/") + 1);
  try {
    if (key.startsWith("progress/")) {
      return [...JSON.parse(name), textOf(key)];
    }
    const [, ...cells] = JSON.parse(textOf(key) ?? "");
    // As a number, the game's id has lost its last digits.
    const idColumn = 15;
    cells[idColumn] = name;
    return cells;
  } catch {
    return [];
  }
}

/** @param {string} folder */
export function oldItemsIn(folder) {
  const cellText = (/** @type {unknown} */ cell) => String(cell ?? "").replace(/[\t\n]/g, " ");
  return attempt(() =>
    [...keysIn(folder)].map((key) => [key, oldCells(key).map(cellText).join("\t")]),
  );
}

/**
 * @param {string} player
 * @param {string} item
 */
export function oldFactKey(player, item) {
  return `progress/${JSON.stringify([player, item])}`;
}
