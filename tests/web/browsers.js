// How to start the system's browsers on a machine with no GPU.
import { execFileSync } from "node:child_process";

function find(...names) {
  const script = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim();
}

export const chromiumOptions = {
  executablePath: find("chromium", "chromium-browser"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

export const firefoxOptions = {
  executablePath: find("firefox-esr", "firefox"),
  // It gets WebGL from Mesa, which needs a display.
  headless: false,
  // With no touch screen to be found, it would send no touch events.
  firefoxUserPrefs: { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 },
};
