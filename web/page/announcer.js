// What the game says: to a screen reader always, and aloud while its Speech setting is on.

const region = elementCalled("speech");
const millisecondsKept = 7000;
/** The browser tells of a voice that has failed only later. */
let hasFailed = false;

/**
 * See src/platform/system/screen_reader_web.cpp.
 * @param {string} text
 * @param {string} language
 */
export function tell(text, language) {
  const line = Object.assign(document.createElement("p"), { lang: language, textContent: text });
  // A screen reader may come to it only after the next one. Later it would find stale news.
  region.append(line);
  setTimeout(() => line.remove(), millisecondsKept);
}

/**
 * See src/platform/system/system_voice_web.cpp. False if the browser has no voice that works.
 * @param {string} text
 * @param {string} language
 * @param {boolean} cutsOff
 */
export function say(text, language, cutsOff) {
  if (!window.speechSynthesis) {
    return false;
  }
  const words = Object.assign(new SpeechSynthesisUtterance(text), { lang: language });
  words.onstart = () => (hasFailed = false);
  words.onerror = ({ error }) => (hasFailed ||= /unavailable|failed/.test(error));
  if (cutsOff) {
    speechSynthesis.cancel();
  }
  speechSynthesis.speak(words);
  return !hasFailed;
}
