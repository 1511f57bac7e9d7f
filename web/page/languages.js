// Each language's files, fetched when they are first wanted; see src/ui/language_files_web.cpp.

/** Those that have a font of their own. */
const withFont = ["ja", "zh-CN"];

/** @type {Map<string, "loading" | "loaded" | "failed">} */
const states = new Map();
/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(`languages/${name}`, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  files.set(name, new Uint8Array(await response.arrayBuffer()));
  // So that the game opens offline in this language too.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(`languages/${name}`));
}

/**
 * A failure is told once, and then it can be tried again.
 * @param {string} tag
 */
export function load(tag) {
  const state = states.get(tag);
  if (state === undefined) {
    const names = withFont.includes(tag) ? [`${tag}.mo`, `${tag}.ttf`] : [`${tag}.mo`];
    states.set(tag, "loading");
    latest = Promise.all(names.map(fetchFile)).then(
      () => states.set(tag, "loaded"),
      () => states.set(tag, "failed"),
    );
  } else if (state === "failed") {
    states.delete(tag);
  }
  return state ?? "loading";
}

/** @param {string} name */
export function file(name) {
  return files.get(name) ?? new Uint8Array();
}

export function settled() {
  return latest;
}
