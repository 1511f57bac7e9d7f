// The game in Debian's WebKit, which is Safari's engine, driven over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { webKitBinary } from "./browsers.js";
import { Host } from "./host.js";

/** WebDriver's own codes for keys. */
export const keys = {
  enter: "\uE007",
  down: "\uE015",
  up: "\uE013",
  right: "\uE014",
  escape: "\uE00C",
};

/** Runs in the page, since WebDriver cannot read the console. */
function keepLog() {
  window.lines = [];
  console.log = (line) => window.lines.push(line);
  addEventListener("error", ({ message }) => window.lines.push(`error ${message}`));
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class WebKit {
  #read = 0;

  constructor(port, host) {
    this.address = `http://127.0.0.1:${port}/session`;
    this.host = host;
  }

  async #send(path, body, method = "POST") {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(value.message || value.error);
    }
    return value;
  }

  async start() {
    const options = { binary: webKitBinary(), args: ["--automation"] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    // The driver takes a moment to listen.
    await expect(async () => {
      this.address += `/${(await this.#send("", { capabilities })).sessionId}`;
    }).toPass({ timeout: 60_000 });
  }

  stop() {
    return this.#send("", undefined, "DELETE");
  }

  evaluate(script, ...args) {
    return this.#send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async open(query = "") {
    this.#read = 0;
    await this.#send("/url", { url: `${this.host.url}?events=-&${query}` });
    await this.logs(/^scene /);
    this.#read = 0;
  }

  /** Waits for a line that comes after the last one waited for. */
  async logs(wanted) {
    const unread = () => this.evaluate((read) => window.lines.slice(read), this.#read);
    await expect.poll(unread, { intervals: [50] }).toContainEqual(expect.stringMatching(wanted));
    const lines = await unread();
    const found = lines.findIndex((line) => line.match(wanted));
    this.#read += found + 1;
    return lines[found];
  }

  /** With no wait between them, so each lands in the animation that the last began. */
  press(...values) {
    const actions = values.flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.#send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  click(x, y) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  webKit: async ({}, use) => {
    const host = new Host();
    const page = String(host.files.get("index.html"));
    host.files.set("index.html", page.replace("<body>", `<body><script>(${keepLog})()</script>`));
    await host.start();

    const port = await freePort();
    const HOME = base.info().outputPath("home");
    mkdirSync(HOME, { recursive: true });
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      env: { HOME, PATH, DISPLAY, XAUTHORITY },
      stdio: "ignore",
    });
    const webKit = new WebKit(port, host);
    try {
      await webKit.start();
      await use(webKit);
      expect(await webKit.evaluate(() => window.lines.join("\n"))).not.toMatch(/^error /m);
    } finally {
      await webKit.stop().finally(() => driver.kill());
      host.stop();
    }
  },
});
