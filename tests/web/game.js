// The fixtures: a host, and a game in a tab that is played as a person would and read by its log.
import { test as base, expect } from "@playwright/test";
import { Host } from "./host.js";

/** Runs in the page. Counts what is drawn, and the game's wake-ups since it last wanted a frame. */
function watchFrames() {
  const seen = (window.seen = { draws: 0, idleWakeUps: 0 });
  const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArraysInstanced = function (...values) {
    seen.draws += 1;
    seen.idleWakeUps = 0;
    drawArraysInstanced.apply(this, values);
  };
  const { requestAnimationFrame, setTimeout } = window;
  window.requestAnimationFrame = (callback) => {
    seen.idleWakeUps = 0;
    return requestAnimationFrame(callback);
  };
  window.setTimeout = (callback, delay) =>
    setTimeout(() => {
      seen.idleWakeUps += 1;
      callback();
    }, delay);
}

export class Game {
  lines = [];
  errors = [];
  #read = 0;

  constructor(page, host) {
    this.page = page;
    this.host = host;
    page.on("console", (message) => this.lines.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  static async inNewTab(context, host) {
    const page = await context.newPage();
    await page.addInitScript(watchFrames);
    return new Game(page, host);
  }

  open(query = "") {
    return this.#load(() => this.page.goto(`${this.host.url}?events=-&${query}`));
  }

  reload() {
    return this.#load(() => this.page.reload());
  }

  async #load(navigate) {
    this.lines = [];
    this.#read = 0;
    await navigate();
    await this.logs(/^scene /);
    // A game that is given or continued is told before its scene.
    this.#read = 0;
  }

  /** Waits for a line that comes after the last one waited for. */
  async logs(wanted) {
    const matches = (line) => (wanted instanceof RegExp ? wanted.test(line) : line === wanted);
    const unread = () => this.lines.slice(this.#read);
    await expect
      .poll(unread, { intervals: [20] })
      .toContainEqual(wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted);
    this.#read += unread().findIndex(matches) + 1;
    return this.lines[this.#read - 1];
  }

  /** Plays each cell by its numpad key, or else by `press`. */
  async play(cells, press = (cell) => this.page.keyboard.press(`Numpad${cell}`)) {
    for (const cell of cells) {
      await press(cell);
      await this.logs(new RegExp(`^move . ${cell}$`));
    }
  }

  /** Presses keys that lead to a scene. */
  async goTo(scene, ...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.logs(`scene ${scene}`);
  }

  moves() {
    const moves = this.lines.filter((line) => line.startsWith("move "));
    return moves.map((line) => line.split(" ")[2]).join(" ");
  }

  board() {
    const line = this.lines.findLast((each) => each.startsWith("board "));
    const [x, y, size] = line.split(" ").slice(1).map(Number);
    return { x, y, size };
  }

  /** The middle of a cell, or with two digits of a cell in one of Ultimate's boards. */
  placeOf(digits) {
    let { x, y, size } = this.board();
    for (const digit of String(digits)) {
      size /= 3;
      x += size * ((digit - 1) % 3);
      y += size * (2 - Math.floor((digit - 1) / 3));
    }
    return [x + size / 2, y + size / 2];
  }

  /** Waits until the game has woken twice and found nothing to draw. */
  async rests() {
    await this.page.evaluate(() => (window.seen.idleWakeUps = 0));
    await expect.poll(() => this.page.evaluate(() => window.seen.idleWakeUps)).toBeGreaterThan(1);
  }

  draws() {
    return this.page.evaluate(() => window.seen.draws);
  }

  /** Leaves a picture in the test's folder, for a person to look at. */
  async portrait(name) {
    await this.rests();
    return this.page.screenshot({ path: base.info().outputPath(`${name}.png`) });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
  newTab: async ({ context, host }, use) => {
    const games = [];
    await use(async () => {
      games.push(await Game.inNewTab(context, host));
      return games.at(-1);
    });
    expect(games.flatMap((game) => game.errors)).toEqual([]);
  },
  game: async ({ newTab }, use) => use(await newTab()),
  page: ({ game }, use) => use(game.page),
});

/** The moves of each stored game; docs/browser.md has the format. */
export async function storedMoves(page) {
  const items = await page.evaluate(() => Object.entries(localStorage));
  const games = items.filter(([key]) => /^tictactoe\/(games|past)\//.test(key));
  const rows = games.flatMap(([, text]) => text.split("\n"));
  return rows
    .map((row) => row.split("\t")[7])
    .filter(Boolean)
    .sort();
}

/** Of the players at this screen. */
export async function storedNames(page) {
  const items = await page.evaluate(() => Object.entries(localStorage));
  const rows = items
    .filter(([key]) => key.startsWith("tictactoe/players/"))
    .map(([, row]) => row.split("\t"));
  return rows
    .filter(([, role]) => role === "player")
    .map(([, , name]) => name)
    .sort();
}

/** Runs in the page. Fills the real storage to its last character but so many. */
export function fillStorage(spare = 0) {
  let filler = "";
  for (let size = 1 << 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler = localStorage.getItem("filler");
    } catch {
      // A smaller piece may fit.
    }
  }
  localStorage.setItem("filler", filler.slice(spare));
}

export const inMotion = { contextOptions: { reducedMotion: "no-preference" } };

export const twoPlayers = "rules=classic&opponent=human&first=x";

export { expect };
