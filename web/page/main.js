// Starts the game, and hands it the parts of the browser that it needs.
import createGame from "./game.js";
import { keepBrowserShortcuts } from "./shortcuts.js";
import * as announcer from "./announcer.js";
import * as database from "./database.js";
import * as field from "./field.js";
import * as files from "./files.js";
import * as languages from "./languages.js";
import * as lettering from "./lettering.js";
import * as links from "./links.js";
import * as notices from "./notices.js";
import * as screen from "./screen.js";
import * as storage from "./storage.js";
import * as thinker from "./thinker.js";

/** Messengers and social sites add these to a link. */
const tracking = /^(utm_.*|mc_.*|.*clid|igsh.*|si|ref|ref_.*|source|)$/i;

/** "?rules=ultimate&continue" gives "--rules=ultimate" and "--continue". */
function optionsInAddress() {
  return [...new URLSearchParams(location.search)]
    .filter(([name]) => !tracking.test(name))
    .map(([name, value]) => (value === "" ? `--${name}` : `--${name}=${value}`));
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // It takes HTTPS and storage. The game itself needs neither.
    console.warn("The game will not open offline.", error);
  }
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
      database,
      field,
      files,
      languages,
      lettering,
      links,
      notices,
      screen,
      storage,
      thinker,
    },
    printErr: console.warn,
  });
  thinker.listen(game.takeAnswer, notices.fail);
  keepBrowserShortcuts();
  if (game.callMain(optionsInAddress()) === 0) {
    screen.onChange(game.fitCanvas);
    files.listen(game, (name) => notices.warn(`${name} cannot be read.`));
    field.listen(game.takeEdited);
    links.listen(game.takePasted);
    await languages.settled();
    notices.showGame();
    await keepForOffline();
  }
}

addEventListener("error", (event) => notices.fail(event.message));
start().catch((error) => notices.fail(String(error)));
