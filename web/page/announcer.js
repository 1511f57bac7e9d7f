// What the game says: to a screen reader always, and aloud while its Speech setting is on.

const region = elementCalled("speech");
/** The browser tells of a voice that has failed only later. */
let hasFailed = false;

/**
 * See src/platform/system/screen_reader_web.cpp.
 * @param {string} text
 * @param {string} language
 */
export function tell(text, language) {
  // A new element, so that the same words twice are spoken twice.
  region.replaceChildren(
    Object.assign(document.createElement("p"), { lang: language, textContent: text }),
  );
}

/**
 * See src/platform/system/system_voice_web.cpp. False if the browser has no voice that works.
 * @param {string} text
 * @param {string} language
 */
export function say(text, language) {
  if (!window.speechSynthesis) {
    return false;
  }
  const words = Object.assign(new SpeechSynthesisUtterance(text), { lang: language });
  words.onstart = () => (hasFailed = false);
  words.onerror = ({ error }) => (hasFailed ||= /unavailable|failed/.test(error));
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
  return !hasFailed;
}
