// Live games through the game's own server.
import AxeBuilder from "@axe-core/playwright";
import { firefox } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { firefoxOptions } from "./browsers.js";
import { test as base, expect, Game, storedMoves } from "./game.js";
import { built, Program, RoomServer, startProxy } from "./servers.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use, info) => {
    const server = new RoomServer(info.outputPath("server"));
    await server.start();
    await use(server);
    await server.stop();
  },
  /** Someone else, with storage of their own. */
  visitor: async ({ browser, host }, use) => {
    const contexts = [];
    await use(async (inBrowser = browser) => {
      const options = { viewport: { width: 390, height: 640 }, reducedMotion: "reduce" };
      contexts.push(await inBrowser.newContext(options));
      return Game.inNewTab(contexts.at(-1), host);
    });
    await Promise.allSettled(contexts.map((context) => context.close()));
  },
});

const button = (game, name) => game.page.getByRole("button", { name, exact: true });

async function invite(game, query = "") {
  await game.open(`invite&${query}`);
  return (await game.logs(/^room /)).replace("room ", "");
}

const follow = (game, link) => game.open(new URL(link).hash);

async function join(game, link) {
  await follow(game, link);
  await button(game, "Join").click();
  await game.logs("scene playing");
}

/** By turns, and each move has reached the other before they answer. */
async function playOut(cells, mover, other) {
  for (const cell of cells) {
    await mover.play(cell);
    await other.logs(new RegExp(`^move . ${cell}$`));
    [mover, other] = [other, mover];
  }
}

test("Chromium and Firefox play a match, and a third watches @chromium", async ({
  game,
  visitor,
}) => {
  const link = await invite(game, "best-of=3");
  await game.portrait("invite");
  const picture = test.info().outputPath("invite.png");
  const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture]);
  expect(scanned.toString().trim()).toBe(link);

  const other = await firefox.launch({ ...firefoxOptions, channel: "moz-firefox" });
  try {
    const friend = await visitor(other);
    await join(friend, link);
    await game.logs("scene playing");
    const third = await visitor();
    await follow(third, link);
    await playOut("14253", game, friend);
    for (const each of [game, friend]) {
      await each.logs("scene result");
      await each.rests();
      await button(each, "Next game").click();
    }
    await Promise.all([game, friend].map((each) => each.logs("game classic O")));
    await playOut("142596", friend, game);
    await Promise.all([game, friend, third].map((each) => each.logs("match X")));
    await friend.portrait("match");
    for (const { page } of [game, friend]) {
      await expect.poll(() => storedMoves(page)).toEqual(["1 4 2 5 3", "1 4 2 5 9 6"]);
    }
    expect(await storedMoves(third.page)).toEqual([]);
    expect(friend.errors).toEqual([]);
  } finally {
    await other.close();
  }
});

test("a reload, a second tab, a hidden tab and a restart lose nothing @chromium", async ({
  game,
  page,
  host,
  newTab,
  visitor,
}) => {
  const link = await invite(game);
  await game.reload();
  expect(await game.logs(/^room /)).toBe(`room ${link}`);
  const second = await newTab();
  await follow(second, link);
  await second.logs("scene invite");
  const friend = await visitor();
  await join(friend, link);
  await second.logs("scene playing");
  await playOut("5", second, friend);
  await second.page.close();

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await friend.play("1");
  await expect(page).toHaveTitle("Your turn · Tic-Tac-Toe");
  await page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page).toHaveTitle("Tic-Tac-Toe");

  await host.stop();
  await game.logs("connection lost");
  await game.play("9");
  await game.portrait("reconnecting");
  // From the service worker's cache, and with the move still unsent.
  await page.evaluate(() => navigator.serviceWorker.ready);
  await game.reload();
  await host.start();
  await friend.logs("move X 9");
  await friend.reload();
  await friend.logs("scene playing");
  await playOut("2347", friend, game);
  expect(friend.moves()).toMatch(/2 3 4 7$/);
});

test("a browser plays the window through nginx, with TLS and in a subfolder @chromium", async ({
  browser,
  host,
}) => {
  const proxy = await startProxy(host);
  const context = await browser.newContext({ ignoreHTTPSErrors: true, reducedMotion: "reduce" });
  const env = { ...process.env, HOME: test.info().outputPath("home"), SDL_AUDIODRIVER: "dummy" };
  Object.keys(env).forEach((name) => name.startsWith("XDG_") && delete env[name]);
  let desktop;
  try {
    await expect(() => context.request.get(proxy.url)).toPass();
    const game = await Game.inNewTab(context, proxy);
    const link = await invite(game, "best-of=1");
    expect(link).toContain(`${proxy.url}#room-`);
    const wary = spawnSync(built("tictactoe"), ["--terminal", "--open", link], {
      env: { HOME: `${env.HOME}-2` },
    });
    expect(wary.stderr.toString()).toMatch(/certificate of 127.0.0.1:\d+ cannot be trusted/);

    const options = ["--events", "-", "--size", "640x480", "--open", link];
    desktop = new Program(built("tictactoe"), options, {
      ...env,
      SSL_CERT_FILE: proxy.certificate,
    });
    const logs = (line) => expect.poll(() => desktop.lines).toContain(line);
    const find = ["search", "--sync", "--onlyvisible", "--pid", desktop.child.pid];
    const press = (key) => execFileSync("xdotool", ["key", key]);
    await logs("scene connect");
    const [id] = execFileSync("xdotool", find, { encoding: "utf8" }).split("\n");
    execFileSync("xdotool", ["windowfocus", "--sync", id]);
    await expect(() => {
      press("Return");
      expect(desktop.lines).toContain("scene playing");
    }).toPass({ intervals: [1000] });
    await game.logs("scene playing");
    for (const [ours, theirs] of ["14", "25", "96"]) {
      await game.play(ours);
      await logs(`move X ${ours}`);
      press(theirs);
      await game.logs(`move O ${theirs}`);
    }
    await game.logs("match O");
    await logs("match O");
  } finally {
    await desktop?.kill();
    await context.close();
    await proxy.program.kill();
  }
});

test("axe finds nothing in a room, and a name stays text @chromium", async ({
  game,
  page,
  host,
}) => {
  const isClean = async () => {
    await game.rests();
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  };
  await invite(game);
  await isClean();
  const made = await fetch(`${host.url}api/rooms`, {
    method: "POST",
    headers: { Authorization: `Bearer ${"a".repeat(32)}` },
    body: JSON.stringify({ rules: "classic", name: "<img src=x>" }),
  });
  await game.open(`#room-${(await made.json()).room}`);
  await expect(page.getByRole("heading", { name: "<img src=x> invites you" })).toBeAttached();
  for (const name of ["Join", "React", "Hi!", "Pause", "Resign", "Resign"]) {
    await isClean();
    await button(game, name).click();
  }
  await game.logs("result X");
  await isClean();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

base("on a static host, Invite says what it needs @chromium", async ({ game, page }) => {
  await game.open("invite");
  await expect(page.getByText(/needs the game’s own server/).first()).toBeAttached();
});
