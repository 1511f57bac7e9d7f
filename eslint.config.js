// The linter's rules for all JavaScript.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/page/*.js"], languageOptions: { globals: globals.browser } },
  {
    // What start.js declares, the modules may use.
    files: ["web/page/*.js"],
    ignores: ["web/page/start.js"],
    languageOptions: {
      globals: { elementCalled: false, tr: false, showTrouble: false, showFailure: false },
    },
  },
  { files: ["web/page/start.js"], languageOptions: { ecmaVersion: 2017, sourceType: "script" } },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.worker } },
  {
    // They run in Node.js, and send functions to the page.
    files: ["tests/web/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
