// Exported games on their way out of the page, and into it; see src/platform/system/transfer_web.cpp.
import { gestureGate } from "./gesture.js";
import { showLine } from "./notices.js";

/** One more than src/store/exchange.cpp takes, so that it refuses a huge file that was never read. */
const mostBytes = 256 * 1024 * 1024 + 1;
const incoming = "/incoming";

const atGesture = gestureGate();
const picker = /** @type {HTMLInputElement} */ (elementCalled("picker"));
/** @type {import("./game.js").Game} */
let game;
/** @type {string | undefined} */
let lastReceived;

/** @param {File} file */
async function receive(file) {
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  if (lastReceived) {
    game.FS.unlink(lastReceived);
  }
  lastReceived = `${incoming}/${file.name}`;
  game.FS.writeFile(lastReceived, bytes);
  game.takeFile(lastReceived);
}

/** @param {import("./game.js").Game} started */
export function listen(started) {
  game = started;
  game.FS.mkdir(incoming);
  /** @param {File | undefined} file */
  const take = (file) => file && receive(file).catch(() => game.report("file-unreadable"));
  picker.onchange = () => {
    take(picker.files?.[0]);
    // Otherwise the same file could not be picked again.
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
}

export function pick() {
  atGesture(() => picker.click());
}

/** @param {string} path */
export function download(path) {
  const link = document.createElement("a");
  link.download = path.slice(path.lastIndexOf("/") + 1);
  link.href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  link.textContent = link.download;
  link.onclick = () => link.blur();
  link.click();
  game.FS.unlink(path);
  // Some browsers drop a download that no tap led straight to, and none says so.
  showLine(tr("If the download did not start, press this:"), " ", link);
}
