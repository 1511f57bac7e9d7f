// The Web Worker: does the page's jobs in the order of asking, and can drop one between slices.
import createRunner from "./jobs.js";

/**
 * The requests, by job.
 * @type {Map<number, Uint8Array>}
 */
const queue = new Map();
const loading = createRunner();
let isWorking = false;

/** Lets the page's messages in. A timer would do, but it waits 4 ms. */
function takeMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function work() {
  const runner = await loading;
  // A map's iterator also reaches what is added on the way.
  for (const [job, request] of queue) {
    runner.start(request);
    while (queue.has(job)) {
      const answer = runner.resume();
      if (answer) {
        queue.delete(job);
        postMessage({ job, answer });
      }
      await takeMessages();
    }
  }
  isWorking = false;
}

/** @param {MessageEvent<{ job: number, request?: Uint8Array }>} message */
onmessage = ({ data: { job, request } }) => {
  if (!request) {
    queue.delete(job);
    return;
  }
  queue.set(job, request);
  if (!isWorking) {
    isWorking = true;
    work().catch(reportError);
  }
};
