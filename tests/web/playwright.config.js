// Runs the specs beside it in the system's own Chromium, Firefox and WebKit.
import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./browsers.js";

export default defineConfig({
  outputDir: "../../build-web/test-results",
  reporter: "list",
  workers: 1,
  // Only a failure waits this long. The pixels are drawn in software, on a machine that may be busy.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 800, height: 560 },
    actionTimeout: 60_000,
    colorScheme: "dark",
    // A stage moves for four seconds after every key. The specs of play and of the screen have it.
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: [
    {
      name: "chromium",
      use: { browserName: "chromium", launchOptions: chromiumOptions },
      grepInvert: /@webkit/,
    },
    {
      name: "firefox",
      // This channel drives an unpatched Firefox, over WebDriver BiDi.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions },
      grepInvert: /@chromium|@webkit/,
    },
    // Playwright drives only a WebKit of its own, so webkit.js starts Debian's.
    { name: "webkit", grep: /@webkit/ },
  ],
});
