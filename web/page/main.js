// Starts the game, and hands it the parts of the browser that it needs.
import createGame from "./game.js";
import { runInsideGestures } from "./gesture.js";
import { keepBrowserShortcuts } from "./shortcuts.js";
import * as announcer from "./announcer.js";
import * as courier from "./courier.js";
import * as database from "./database.js";
import * as field from "./field.js";
import * as files from "./files.js";
import * as history from "./history.js";
import * as keeping from "./keeping.js";
import * as languages from "./languages.js";
import * as lettering from "./lettering.js";
import * as links from "./links.js";
import * as mirror from "./mirror.js";
import * as notices from "./notices.js";
import * as screen from "./screen.js";
import * as storage from "./storage.js";
import * as thinker from "./thinker.js";

/** "?rules=ultimate&continue" gives "--rules=ultimate" and "--continue". */
function optionsInAddress() {
  return [...new URLSearchParams(location.search)].map(([name, value]) =>
    value === "" ? `--${name}` : `--${name}=${value}`,
  );
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // It takes HTTPS and storage. The game itself needs neither.
    console.warn("The game will not open offline.", error);
  }
}

/**
 * Passes on what happens in the browser.
 * @param {import("./game.js").Game} game
 */
function connect(game) {
  screen.onChange(game.fitCanvas);
  screen.onLookChange(() => game.report("look-changed"));
  notices.watchContext(screen.canvas);
  files.listen(game);
  field.listen(game.takeEdited);
  links.listen(game);
  mirror.listen(game, screen.canvas);
  keeping.listen(() => game.report("games-may-be-deleted"));
  history.listen(
    () => {
      if (!links.closeBox()) {
        game.report("went-back");
        game.runFrame();
      }
    },
    (code) => {
      links.closeBox();
      game.takeOpened(code);
      game.runFrame();
    },
  );
  // Before SDL, which takes it for a finger that lifted.
  addEventListener("touchcancel", () => game.report("touch-cancelled"), { capture: true });
  // A hidden page gets no frames, and the game must know at once, to stop its clock.
  document.addEventListener("visibilitychange", () => game.runFrame());
  runInsideGestures(game.runFrame);
}

async function start() {
  if (!screen.openWebGl()) {
    notices.showNoWebGl();
    return;
  }
  const game = await createGame({
    canvas: screen.canvas,
    page: {
      announcer,
      courier,
      database,
      field,
      files,
      history,
      keeping,
      languages,
      lettering,
      links,
      mirror,
      notices,
      screen,
      storage,
      thinker,
    },
    printErr: console.warn,
  });
  thinker.listen(game.takeAnswer, notices.fail);
  courier.listen(game);
  keepBrowserShortcuts();
  if (game.callMain(optionsInAddress()) === 0) {
    connect(game);
    await languages.settled();
    notices.showGame();
    await keepForOffline();
  }
}

addEventListener("error", ({ filename, message }) => {
  // Messengers, hosts and extensions add scripts of their own, whose errors do the game no harm.
  if (filename?.startsWith(new URL(".", import.meta.url).href)) {
    notices.fail(message);
  }
});
start().catch((error) => notices.fail(String(error)));
