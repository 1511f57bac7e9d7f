// Languages in a page.
import { expect, test } from "./game.js";

/** The language files that the page has asked for. */
function fetched(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/(?<=languages\/).+/) ?? [])
      .sort(),
  );
}

test("the browser's language is followed, fetched alone, and kept for offline play", async ({
  game,
  page,
  host,
}) => {
  await game.open();
  expect(await fetched(page)).toEqual([]);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["nl", "ja-JP", "en"] }),
  );
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await fetched(page)).toEqual(["ja.mo", "ja.ttf"]);
  await game.portrait("japanese");

  const cached = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.filter(({ url }) => url.includes("/languages/")).length;
    });
  await expect.poll(cached).toBe(2);
  host.isDown = true;
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await game.open("language=de&speak");
  await game.logs(/^say That language could not be loaded/);
});
