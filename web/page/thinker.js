// The page's end of the Web Worker, for src/coach/thinker_web.cpp.

// Started at once, so that it loads beside the game and from the same release.
const worker = new Worker(new URL("thinking.js", import.meta.url), { type: "module" });

/** @type {Promise<string>} */
const failure = new Promise((resolve) => {
  worker.onerror = (event) => resolve(event.message ?? "thinking.js did not load");
});

/**
 * @param {(job: number, answer: Uint8Array) => void} onAnswer
 * @param {(cause: string) => void} onFailure
 */
export function listen(onAnswer, onFailure) {
  worker.onmessage = ({ data }) => onAnswer(data.job, data.answer);
  failure.then(onFailure);
}

/**
 * @param {number} job
 * @param {Uint8Array} request
 */
export function ask(job, request) {
  worker.postMessage({ job, request });
}

/** @param {number} job */
export function drop(job) {
  worker.postMessage({ job });
}
