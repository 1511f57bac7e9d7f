// What it takes to open the page, and what it says when something is wrong.
import { expect, test, twoPlayers } from "./game.js";
import { builtFiles, gzippedSize } from "./host.js";

const nameOf = (host, ending) => [...host.files.keys()].find((name) => name.endsWith(ending));

test("all but the languages is under 1.3 MB gzipped, licences included @chromium", () => {
  const files = builtFiles();
  expect(gzippedSize(files)).toBeLessThan(1_300_000);
  for (const words of ["Sam Lantinga", "FreeType", "Boost Software", "Open Font License"]) {
    expect(files.get("licences.txt").toString()).toContain(words);
  }
});

test("something is on screen while it loads", async ({ page, host }) => {
  const name = nameOf(host, "game.wasm");
  const bytes = host.files.get(name);
  let arrive;
  host.files.set(name, new Promise((resolve) => (arrive = resolve)));
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading")).toBeVisible();
  arrive(bytes);
  await expect(page.getByText("Loading")).toBeHidden();
  await expect(page.getByText("cannot run")).toBeHidden();
});

test("a download that fails is told", async ({ game, page, host }) => {
  host.files.delete(nameOf(host, "thinking.js"));
  await page.goto(host.url);
  await expect(page.getByText("The game cannot run")).toBeVisible();
  game.errors = game.errors.filter((error) => !error.includes("thinking.js"));
});

test("with no WebGL, a sentence says so", async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await expect(page.getByText("This game needs WebGL 2")).toBeVisible();
});

test("a game that cannot start names the cause", async ({ page, host }) => {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.getShaderParameter = () => false;
    WebGL2RenderingContext.prototype.getShaderInfoLog = () => "trop âgé";
  });
  await page.goto(host.url);
  await expect(page.getByText("The game cannot run")).toBeVisible();
  await expect(page.getByText(/OpenGL rejected .*trop âgé/)).toBeVisible();
});

test("a wrong option is named as text, and the rest still count", async ({ game, page }) => {
  await game.open("theme=<b>pink</b>&rules=misere&opponent=human&first=o");
  await game.logs("game misere O");
  await expect(page.getByRole("alert")).toContainText("has skipped it: theme=<b>pink</b>");
  await game.portrait("warning");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await game.play("5");
});

test("other people's parameters and errors are passed over in silence", async ({ game, page }) => {
  await game.open(`v=1782203181&mibextid=x&help&${twoPlayers}`);
  await page.addScriptTag({ content: `Promise.reject("foreign"); throw new Error("foreign");` });
  await game.play("5");
  await expect(page.locator("#cover")).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
  game.errors = game.errors.filter((error) => !error.includes("foreign"));
});

test("the page's own words are in the player's language from the start", async ({ page, host }) => {
  host.files.set(nameOf(host, "game.wasm"), new Promise(() => {}));
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["de-AT"] }),
  );
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#state")).toHaveText(/geladen|Lädt/);
  await page.goto(`${host.url}?language=ru`, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#state")).toHaveText("Загрузка…");
});

test("a browser that is too old is told what it lacks, and not to reload", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(host.url);
  await expect(page.locator("#cover")).toContainText(/too old.*WebAssembly SIMD/s);
  await expect(page.getByRole("button")).toBeHidden();
});

test("graphics that do not come back are told, and a reload goes on", async ({ game, page }) => {
  await game.open(twoPlayers);
  await game.play("5");
  await page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );
  await expect(page.getByText("has taken the game’s graphics away")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("cover.png") });
  await page.getByRole("button", { name: "Reload" }).click();
  await game.logs("move X 5");
});

test("a messenger finds a title, a description and a picture, with no script @chromium", () => {
  const files = builtFiles();
  const property = (name) =>
    String(files.get("index.html")).match(`"og:${name}" content="(.*)"`)[1];
  expect(property("title")).toBe("Tic-Tac-Toe");
  expect(property("description")).toMatch(/^Three in a row/);
  const picture = files.get(property("image").split("/").at(-1));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
