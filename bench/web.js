// The browser version's bytes, waits and search speed; see docs/performance.md.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromiumOptions } from "../tests/web/browsers.js";
import { builtFiles, gzippedSize, Host } from "../tests/web/host.js";

const rounds = 5;
const fourG = {
  offline: false,
  latency: 60,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 1.5e6 / 8,
};
const emptyPage = `<canvas></canvas>
  <script>document.querySelector("canvas").getContext("webgl2").clear(0x4000)</script>`;
const searchPage = `<script type="module">
  import run from "./search_speed.js";
  run();
</script>`;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page. Logs the time once the first thing drawn has reached its pixels. */
function logFirstFrame() {
  const gl = WebGL2RenderingContext.prototype;
  let isFirst = true;
  for (const name of ["clear", "drawArraysInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...values) {
      draw.apply(this, values);
      if (isFirst) {
        isFirst = false;
        queueMicrotask(() => {
          this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
          console.log(String(performance.now()));
        });
      }
    };
  }
}

/** Opens the address in a new profile, and returns the first number that it logs. */
async function measure(browser, url, prepare) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await prepare?.(page);
  const logged = page.waitForEvent("console", (message) => Number(message.text()) > 0);
  await page.goto(url, { waitUntil: "commit" });
  const number = Number((await logged).text());
  await page.close();
  return number;
}

async function throttle(page) {
  await page.addInitScript(logFirstFrame);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", fourG);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Runs in the page. Stores copies of the one game that is there, until there are so many. */
function multiplyGame(count) {
  const [key, rows] = Object.entries(localStorage).find(([name]) => /\/(games|past)\//.test(name));
  const id = key.split("/").at(-1);
  for (let copy = 1; copy < count; ++copy) {
    localStorage.setItem(`tictactoe/past/${copy}`, rows.replace(id, copy));
  }
}

/** Runs in the page. Plays a game to its end, and returns how long each press held the page. */
async function timePresses() {
  const times = [];
  for (const cell of "14253") {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const key = { key: cell, code: `Numpad${cell}`, keyCode: 96 + Number(cell), location: 3 };
    const start = performance.now();
    ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, key)));
    times.push(performance.now() - start);
  }
  return times;
}

async function costsWith(browser, url, games) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(logFirstFrame);
  const costs = { launch: [], move: [], result: [] };
  for (let round = 0; round <= rounds; ++round) {
    const drawn = page.waitForEvent("console", (message) => Number(message.text()) > 0);
    await page.goto(`${url}?opponent=human&first=x&mute&seed=${round}`);
    const launch = Number((await drawn).text());
    const presses = await page.evaluate(timePresses);
    if (round === 0) {
      await page.evaluate(multiplyGame, games);
    } else {
      costs.launch.push(launch);
      costs.result.push(presses.pop());
      costs.move.push(...presses);
    }
  }
  await page.close();
  return Object.entries(costs).map(([name, times]) => `${name} ${median(times).toFixed(1)} ms`);
}

const host = new Host();
host.files.set("empty.html", emptyPage).set("search.html", searchPage);
for (const name of ["search_speed.js", "search_speed.wasm"]) {
  host.files.set(name, readFileSync(`build-web/${name}`));
}
host.files.forEach((bytes, name) => host.files.set(name, gzipSync(bytes)));
host.headers = { "Content-Encoding": "gzip" };
await host.start();
const browser = await chromium.launch(chromiumOptions);

console.log(`all that every visitor fetches, gzipped: ${gzippedSize(builtFiles())} bytes`);

const game = [];
const empty = [];
for (let round = 0; round < rounds; ++round) {
  game.push(await measure(browser, host.url, throttle));
  empty.push(await measure(browser, `${host.url}empty.html`, throttle));
}
console.log(`first frame: ${median(game).toFixed()} ms; empty page ${median(empty).toFixed()} ms`);

for (const games of [10, 20_000]) {
  console.log(`with ${games} games: ${(await costsWith(browser, host.url, games)).join(", ")}`);
}

const inBrowser = await measure(browser, `${host.url}search.html`);
const native = Number(execFileSync("build/search_speed", { encoding: "utf8" }));
const share = ((100 * inBrowser) / native).toFixed();
console.log(`search: ${inBrowser} nodes a second, ${share}% of the native ${native}`);

await browser.close();
host.stop();
