// Asks the browser to keep the games for good, and says so once if it will not.

const toldKey = "tictactoe/told-of-deletion";

/** @type {Promise<boolean> | undefined} */
let isKept;
let tell = () => {};

/** There is now something to keep. */
export function askToKeep() {
  // Safari leaves an installed page's storage alone. Plain HTTP has no way to ask.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  isKept ??= Promise.resolve(navigator.storage?.persist?.()).then(
    (isGranted) => isGranted || isInstalled,
    () => isInstalled,
  );
}

/** @param {() => void} listener */
export function listen(listener) {
  tell = listener;
}

/** For a quiet moment. A browser that is still asking the player has not refused. */
export async function tellIfUnsafe() {
  const mayBeDeleted = isKept !== undefined && !(await Promise.race([isKept, true]));
  try {
    if (mayBeDeleted && localStorage.getItem(toldKey) === null) {
      localStorage.setItem(toldKey, "yes");
      tell();
    }
  } catch {
    // Storage is full, which the game tells by itself.
  }
}
