// A live region, for the player's own screen reader; see src/platform/system_voice_web.cpp.

const region = elementCalled("speech");

/**
 * @param {string} text
 * @param {string} language
 */
export function say(text, language) {
  // A new element, so that the same words twice are spoken twice.
  region.replaceChildren(
    Object.assign(document.createElement("p"), { lang: language, textContent: text }),
  );
}
