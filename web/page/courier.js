// The game's requests to its server, whose answers it gets piece by piece.

/** @type {import("./game.js").Game} */
let game;
/** @type {Map<number, AbortController>} */
const calls = new Map();
let lastNumber = 0;
let pulse = 0;
const nothing = new Uint8Array();

/** A hidden page gets no frames, and the game must still hear of a move, to say so in the title. */
function runIfHidden() {
  if (document.hidden) {
    game.runFrame();
  }
}

/** @param {import("./game.js").Game} started */
export function listen(started) {
  game = started;
  // Otherwise a stream would only fall silent, which takes much longer to notice.
  addEventListener("offline", () => calls.forEach((call) => call.abort()));
}

/** @param {boolean} isInRoom */
export function keepAwake(isInRoom) {
  clearInterval(pulse);
  pulse = isInRoom ? setInterval(runIfHidden, 1000) : 0;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {(status: number, bytes: Uint8Array) => void} onPiece
 */
async function receive(url, options, onPiece) {
  const response = await fetch(url, options);
  onPiece(response.status, nothing);
  const reader = response.body?.getReader();
  for (let piece; (piece = await reader?.read()) && !piece.done;) {
    onPiece(response.status, piece.value);
  }
}

/**
 * @param {string} url
 * @param {string} body Empty for a GET.
 * @param {string} secret
 */
export function start(url, body, secret) {
  const number = ++lastNumber;
  const call = new AbortController();
  calls.set(number, call);
  /** @type {RequestInit} */
  const options = {
    method: body === "" ? "GET" : "POST",
    body: body || null,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(secret && { Authorization: `Bearer ${secret}` }),
    },
    cache: "no-store",
    redirect: "manual",
    signal: call.signal,
  };
  /** @type {(state: string, status?: number, bytes?: Uint8Array) => void} */
  const deliver = (state, status = 0, bytes = nothing) => {
    game.takeDelivery(number, status, bytes, state);
    runIfHidden();
  };
  receive(url, options, (status, bytes) => deliver("loading", status, bytes)).then(
    () => deliver("loaded"),
    () => deliver("failed"),
  );
  return number;
}

/** @param {number} number */
export function cancel(number) {
  calls.get(number)?.abort();
  calls.delete(number);
}
