// Plays the sounds that the game has made.
import { gestureGate } from "./gesture.js";

/** A running context keeps the device awake even in silence. */
const restAfterMilliseconds = 30_000;
const channels = 2;
const fullScale = 0x8000;

const atGesture = gestureGate();
/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

function runningContext() {
  context ??= new AudioContext();
  if (context.state !== "running") {
    context.resume().catch(console.warn);
  }
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend(), restAfterMilliseconds);
  return context;
}

/** The player is here: have the device ready. */
export function wake() {
  if (navigator.userActivation.hasBeenActive) {
    runningContext();
  }
}

/**
 * @param {Uint8Array} bytes Frames of two 16-bit samples, left first.
 * @param {number} sampleRate
 */
export function play(bytes, sampleRate) {
  const samples = new Int16Array(bytes.buffer);
  const length = samples.length / channels;
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate });
  for (let channel = 0; channel < channels; ++channel) {
    const output = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; ++frame) {
      output[frame] = samples[frame * channels + channel] / fullScale;
    }
  }
  const start = () => {
    const source = new AudioBufferSourceNode(runningContext(), { buffer });
    source.connect(source.context.destination);
    source.start();
  };
  if (navigator.userActivation.hasBeenActive) {
    start();
  } else {
    atGesture(start);
  }
}
