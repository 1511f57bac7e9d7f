// SQLite, which is fetched only to export or import; see src/store/export_format_web.cpp.

/** @type {import("./database-program.js").Database | undefined} */
let program;
/** @type {"loading" | "loaded" | "failed" | undefined} */
let state;
let failures = 0;

async function fetchProgram() {
  // A browser remembers that an import failed, unless the address is a new one.
  const name = `./on-demand/database.js${failures === 0 ? "" : `?try=${failures}`}`;
  /** @type {typeof import("./database-program.js")} */
  const { default: create } = await import(name);
  program = await create();
  // So that it works offline from now on.
  navigator.serviceWorker?.ready.then(({ active }) =>
    ["js", "wasm"].forEach((ending) => active?.postMessage(`on-demand/database.${ending}`)),
  );
}

/** A failure is told once, and then it can be tried again. */
export function load() {
  const told = state ?? "loading";
  if (state === undefined) {
    state = "loading";
    fetchProgram().then(
      () => (state = "loaded"),
      () => (state = "failed"),
    );
  } else if (state === "failed") {
    state = undefined;
    failures += 1;
  }
  return told;
}

/** @param {string} rows */
export function fileOfRows(rows) {
  return program?.fileOfRows(rows);
}

/** @param {Uint8Array} bytes */
export function rowsOfFile(bytes) {
  return program?.rowsOfFile(bytes);
}
