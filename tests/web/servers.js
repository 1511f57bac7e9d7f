// The game's own server, and an nginx with TLS in front of it. Both listen on loopback only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const built = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));

/** A program whose output is read by lines. */
export class Program {
  lines = [];

  constructor(file, options, env = process.env) {
    this.child = spawn(file, options, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.ended = once(this.child, "close");
    this.output = createInterface(this.child.stdout).on("line", (line) => this.lines.push(line));
  }

  async kill(signal = "SIGKILL") {
    this.child.kill(signal);
    await this.ended;
  }
}

export class RoomServer {
  #port = 0;

  constructor(folder) {
    mkdirSync(folder, { recursive: true });
    this.folder = folder;
  }

  /** On the port that it had before. */
  async start() {
    const store = join(this.folder, "rooms.db");
    const options = ["--port", this.#port, "--site", built("web"), "--store", store];
    this.program = new Program(built("tictactoe-server"), options);
    const [line] = await once(this.program.output, "line");
    this.url = line.replace("listening ", "");
    this.#port = new URL(this.url).port;
  }

  stop() {
    return this.program.kill();
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** With the `location` that docs/server.md shows, and a certificate that nobody has signed. */
export async function startProxy(server) {
  const [certificate, key, settings] = ["tls.crt", "tls.key", "nginx.conf"].map((name) =>
    join(server.folder, name),
  );
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext";
  const rest = ["subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "ignore" });
  const port = await freePort();
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    settings,
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off;
       ${scratch.map((name) => `${name}_temp_path ${name};`).join(" ")}
       server {
         listen 127.0.0.1:${port} ssl http2;
         ssl_certificate "${certificate}";
         ssl_certificate_key "${key}";
         location /games/ {
           proxy_pass ${server.url};
           proxy_http_version 1.1;
           proxy_set_header X-Forwarded-For $remote_addr;
         }
       }
     }`,
  );
  const options = ["-p", server.folder, "-c", settings, "-e", "errors.log"];
  const program = new Program("/usr/sbin/nginx", options);
  return { program, certificate, url: `https://127.0.0.1:${port}/games/` };
}
