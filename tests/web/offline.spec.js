// The service worker: playing with no host, and moving from one release to the next.
import { expect, test } from "./game.js";

const releaseIn = (text) => text.match(/([0-9a-f]{12})\/main\.js/)[1];
const nextRelease = "0123456789ab";

async function visit(game) {
  await game.open();
  await expect
    .poll(() => game.page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  return releaseIn(await game.page.content());
}

/** Replaces the host's files as publishing a new build would. */
function publishNext(host, release) {
  const renamed = (text) => text.replaceAll(release, nextRelease);
  host.files = new Map([...host.files].map(([name, bytes]) => [renamed(name), bytes]));
  for (const name of ["index.html", "service-worker.js"]) {
    host.files.set(name, renamed(host.files.get(name).toString()));
  }
}

/** Has the browser look for a new release, and waits until it is installed or given up. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
  });
}

test("after one visit, master plays with no host", async ({ game, host }) => {
  await visit(game);
  host.isDown = true;
  await game.open("rules=ultimate&opponent=master&letter=o&first=x");
  await game.logs(/^move X \d\d$/);
});

test("a new release replaces the old one whole, or not at all", async ({ game, page, host }) => {
  const release = await visit(game);
  publishNext(host, release);
  const late = `${nextRelease}/jobs.wasm`;
  const bytes = host.files.get(late);
  host.files.delete(late);
  await update(page);
  expect(host.missed.join()).toContain(late);
  host.isDown = true;
  expect(await visit(game)).toBe(release);

  host.files.set(late, bytes);
  host.isDown = false;
  await expect(async () => {
    await update(page);
    expect(await visit(game)).toBe(nextRelease);
  }).toPass();
  host.isDown = true;
  expect(await visit(game)).toBe(nextRelease);
});

test("it can be installed @chromium", async ({ game, page, context }) => {
  await visit(game);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // A test's profile counts as a private one.
  const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  expect(errors).toEqual([]);
});

test("a host that redirects to index.html lets a visitor return", async ({ game, host }) => {
  host.redirects = true;
  await visit(game);
  await visit(game);
  host.isDown = true;
  await visit(game);
});

test("a cache that was cleared is filled again", async ({ game, page, host }) => {
  await visit(game);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await visit(game);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  host.isDown = true;
  await visit(game);
});
