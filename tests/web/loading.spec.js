// What it takes to open the page, and what it says when something is wrong.
import { expect, test } from "./game.js";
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
  await expect(page.getByRole("alert")).toContainText('"theme=<b>pink</b>" in the address');
  await game.portrait("warning");
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await game.play("5");
});
