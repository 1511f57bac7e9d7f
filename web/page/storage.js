// localStorage, for src/store/local_storage_web.hpp. Each game is an item of its own.

/** @typedef {string | null} Text Null for an item that is not there. */
/** @typedef {{ value: Text | void } | { failure: "full" | "refused" }} Outcome */

const prefix = "tictactoe/";
const gamePrefix = `${prefix}game/`;

/**
 * The games as this tab holds them, by id.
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

/** @param {string} id */
function readGame(id) {
  return localStorage.getItem(gamePrefix + id);
}

/** @param {[string, Text]} game */
function writeGame([id, text]) {
  if (text === null) {
    localStorage.removeItem(gamePrefix + id);
  } else {
    localStorage.setItem(gamePrefix + id, text);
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

export function changedGames() {
  return attempt(() => {
    const storedIds = Object.keys(localStorage)
      .filter((key) => key.startsWith(gamePrefix))
      .map((key) => key.slice(gamePrefix.length));
    /** @type {Record<string, Text>} */
    const changes = {};
    for (const id of new Set([...storedIds, ...held.keys()])) {
      const text = readGame(id);
      if (text !== held.get(id)) {
        changes[id] = text;
        held.set(id, text);
      }
    }
    return JSON.stringify(changes);
  });
}

/** @param {string} json */
export function writeGames(json) {
  /** @type {[string, Text][]} */
  const games = Object.entries(JSON.parse(json));
  games.forEach(([id, text]) => held.set(id, text));
  return attempt(() => {
    /** @type {[string, Text][]} */
    const overwritten = [];
    try {
      for (const [id, text] of games) {
        const before = readGame(id);
        writeGame([id, text]);
        overwritten.push([id, before]);
      }
    } catch (error) {
      // Backwards, so that there is room for each.
      overwritten.reverse().forEach(writeGame);
      throw error;
    }
  });
}
