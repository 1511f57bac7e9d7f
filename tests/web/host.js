// A plain static host on this machine, whose files a test can change.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const folder = "/some/folder/";
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mo": "application/octet-stream",
  ".png": "image/png",
  ".ttf": "font/ttf",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** The contents of build/web, by name. */
export function builtFiles() {
  const site = fileURLToPath(new URL("../../build/web", import.meta.url));
  const names = readdirSync(site, { recursive: true });
  const files = names.filter((name) => statSync(join(site, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(site, name))]));
}

/** Of all that every visitor fetches. The rest is fetched only by those who need it. */
export function gzippedSize(files) {
  const shared = [...files].filter(([name]) => !/\/(languages|on-demand)\/|preview/.test(name));
  return shared.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}

export class Host {
  /** A file may also be a promise, which keeps its request waiting. */
  files = builtFiles();
  headers = {};
  isDown = false;
  /** From the folder to its index.html. */
  redirects = false;
  missed = [];
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${folder}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    const name = pathname.replace(folder, "") || "index.html";
    if (this.isDown) {
      response.destroy();
    } else if (this.redirects && pathname === folder) {
      response.writeHead(302, { Location: `index.html${search}` }).end();
    } else if (this.files.has(name)) {
      const bytes = await this.files.get(name);
      response.writeHead(200, { "Content-Type": types[extname(name)], ...this.headers }).end(bytes);
    } else {
      this.missed.push(pathname);
      response.writeHead(404).end();
    }
  }
}
