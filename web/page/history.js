// The address, and the browser's Back. The menu is one entry of its history, and all other screens
// share a second, so that Back comes here first.

/** How many entries lie between this one and the menu's. */
let depth = Number(history.state?.depth ?? 0);
/** @type {string} It outlasts a reload, but no other way of coming to the page. */
let game = history.state?.game ?? "";
let room = "";
let isAtMenu = true;
/** Until a step of our own through the history has arrived. */
let isTravelling = false;
let hasJustGoneBack = false;
let lostStep = 0;
const longestStepMilliseconds = 2000;
const readingMilliseconds = 400;

function markEntry() {
  // In a room the address is its link, which a reload or a bookmark then comes back to.
  const link = room !== "" && depth > 0 ? `#room-${room}` : "";
  history.replaceState({ depth, game }, "", location.pathname + location.search + link);
}

function followScreen() {
  if (isTravelling || isAtMenu === (depth === 0)) {
    return;
  }
  if (isAtMenu || hasJustGoneBack) {
    // Not a new entry after Back: Chromium skips those that no tap led to.
    isTravelling = true;
    history.go(isAtMenu ? -depth : 1);
    // The player's next Back, if it comes at once, cancels this step, and nothing says so.
    lostStep = setTimeout(() => {
      isTravelling = false;
      followScreen();
    }, longestStepMilliseconds);
  } else {
    depth = 1;
    history.pushState(null, "");
    markEntry();
  }
}

/** Takes it out of the address, so that a reload does not open it again. */
export function takeCode() {
  const code = location.hash;
  markEntry();
  return code;
}

/** @param {boolean} isThere */
export function noteAtMenu(isThere) {
  isAtMenu = isThere;
  if (isAtMenu) {
    // Chromium tells a screen reader of nothing that changes together with a step back.
    setTimeout(followScreen, readingMilliseconds);
  } else {
    followScreen();
  }
}

/** @param {string} id */
export function noteGameInHand(id) {
  if (id !== game) {
    game = id;
    markEntry();
  }
}

/** @param {string} id */
export function noteRoom(id) {
  room = id;
  markEntry();
}

export function gameInHand() {
  return game;
}

/**
 * Each must have had its effect on the screen by the time that it returns.
 * @param {() => void} onBack
 * @param {(code: string) => void} onCode
 */
export function listen(onBack, onCode) {
  addEventListener("popstate", () => {
    const before = depth;
    // A link that is opened in this tab adds an entry, which has no mark yet.
    depth = history.state?.depth ?? depth + 1;
    const wasOurs = isTravelling;
    isTravelling = false;
    clearTimeout(lostStep);
    const isNew = history.state === null;
    const code = takeCode();
    if (code !== "" && isNew) {
      onCode(code);
    } else if (!wasOurs && depth < before) {
      hasJustGoneBack = true;
      onBack();
    }
    followScreen();
    hasJustGoneBack = false;
  });
}
