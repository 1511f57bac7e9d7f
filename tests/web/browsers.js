// How to start the system's browsers on a machine with no GPU.
import { execFileSync } from "node:child_process";

function find(...names) {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
}

/** Both take it for this machine, but not for a secure host, as they do 127.0.0.1. */
export const plainHostName = "household.test";

export const chromiumOptions = {
  executablePath: find("chromium", "chromium-browser"),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${plainHostName} 127.0.0.1`,
  ],
};

export const firefoxOptions = {
  executablePath: find("firefox-esr", "firefox"),
  // It gets WebGL from Mesa, which needs a display.
  headless: false,
  firefoxUserPrefs: {
    "webgl.force-enabled": true,
    // With no touch screen to be found, it would send no touch events.
    "dom.w3c_touch_events.enabled": 1,
    "network.proxy.type": 0,
    "network.dns.localDomains": plainHostName,
  },
};

export function webKitBinary() {
  return execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser"], {
    encoding: "utf8",
  }).trim();
}
