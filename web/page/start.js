// The page's first script. web/site.cmake writes it into index.html, so that it runs at once, and
// in a browser that is too old for the rest. So it keeps to the JavaScript of 2017.

/** @param {string} id */
function elementCalled(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Record<string, Record<string, string>>} For each language, the page's own sentences. */
const translations = JSON.parse(elementCalled("translations").textContent || "{}");

/**
 * In the language that the game is in, or is about to be.
 * @param {string} english
 */
function tr(english) {
  return (translations[document.documentElement.lang] || {})[english] || english;
}

/**
 * Covers the game with what is wrong.
 * @param {string} sentence
 * @param {string} cause
 * @param {boolean} mayReloadHelp
 */
function showTrouble(sentence, cause, mayReloadHelp) {
  elementCalled("state").textContent = sentence;
  elementCalled("cause").textContent = cause;
  elementCalled("reload").textContent = tr("Reload");
  elementCalled("reload").onclick = () => location.reload();
  elementCalled("reload").hidden = !mayReloadHelp;
  elementCalled("cover").hidden = false;
}

/** @param {string} cause */
function showFailure(cause) {
  elementCalled("cover").dataset.failed = "";
  showTrouble(tr("The game cannot run. Reload the page to try again."), cause, true);
}

function savedLanguage() {
  try {
    const settings = localStorage.getItem("tictactoe/settings.toml") || "";
    return (/^language = "(.*)"/m.exec(settings) || [])[1];
  } catch (refusal) {
    console.warn(refusal);
  }
}

/** The game goes by the same three, in the same order. */
function firstLanguage() {
  const withoutRegion = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const known = ["en", ...Object.keys(translations)];
  const chosen = new URLSearchParams(location.search).get("language") || savedLanguage() || "";
  const found = [chosen, ...navigator.languages].map((wanted) =>
    known.find((tag) => withoutRegion(tag) === withoutRegion(wanted)),
  );
  return found.find(Boolean) || "en";
}

function missingFeatures() {
  // A module with nothing in it but the type of a function that takes a 128-bit vector.
  const withSimd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
  const wasm = window.WebAssembly;
  const features = wasm
    ? {
        "WebAssembly SIMD": wasm.validate(withSimd),
        "WebAssembly.Exception": "Exception" in wasm,
        "Intl.Segmenter": "Segmenter" in Intl,
        "navigator.userActivation": "userActivation" in navigator,
      }
    : { WebAssembly: false };
  return Object.entries(features)
    .filter(([, isThere]) => !isThere)
    .map(([name]) => name);
}

document.documentElement.lang = firstLanguage();
elementCalled("state").textContent = tr("Loading…");
if (missingFeatures().length > 0) {
  const sentence = tr("This browser is too old for the game, or has turned this off:");
  showTrouble(sentence, missingFeatures().join(", "), false);
} else {
  const main = document.createElement("script");
  main.type = "module";
  main.src = "@RELEASE@/main.js";
  main.onerror = () => showFailure(main.src);
  document.body.append(main);
}
