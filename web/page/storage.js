// localStorage, for src/store/local_storage_web.hpp. Each row is an item of its own.

/** @typedef {string | null} Text Null for an item that is not there. */
/** @typedef {{ value: Text | void } | { failure: "full" | "refused" }} Outcome */

const prefix = "tictactoe/";

/**
 * The rows as this tab holds them, by the names of their items.
 * @type {Map<string, Text>}
 */
const held = new Map();

/**
 * C++ cannot catch what JavaScript throws.
 * @param {() => Text | void} action
 * @returns {Outcome}
 */
function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return { failure: isFull ? "full" : "refused" };
  }
}

/** @param {[string, Text]} item */
function writeItem([name, text]) {
  if (text === null) {
    localStorage.removeItem(name);
  } else {
    localStorage.setItem(name, text);
  }
}

/** @param {string} key */
export function read(key) {
  return attempt(() => localStorage.getItem(prefix + key));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  return attempt(() => localStorage.setItem(prefix + key, text));
}

/** @param {string} kind */
export function changedRows(kind) {
  const folder = `${prefix}${kind}/`;
  return attempt(() => {
    /** @type {Map<string, Text>} */
    const changes = new Map();
    for (const name of new Set([...Object.keys(localStorage), ...held.keys()])) {
      const text = name.startsWith(folder) ? localStorage.getItem(name) : undefined;
      if (text !== undefined && text !== held.get(name)) {
        changes.set(name.slice(folder.length), text);
        held.set(name, text);
      }
    }
    return JSON.stringify(Object.fromEntries(changes));
  });
}

/**
 * @param {string} kind
 * @param {string} json
 */
export function writeRows(kind, json) {
  /** @type {[string, Text][]} */
  const items = Object.entries(JSON.parse(json)).map(([key, text]) => [
    `${prefix}${kind}/${key}`,
    text,
  ]);
  items.forEach(([name, text]) => held.set(name, text));
  return attempt(() => {
    /** @type {[string, Text][]} */
    const overwritten = [];
    try {
      for (const [name, text] of items) {
        const before = localStorage.getItem(name);
        writeItem([name, text]);
        overwritten.push([name, before]);
      }
    } catch (error) {
      // Backwards, so that there is room for each.
      overwritten.reverse().forEach(writeItem);
      throw error;
    }
  });
}
