// The sounds of checkers and dice, made here from a few fading tones each.

/** @typedef {keyof typeof KNOCKS} Sound */

const RATE = 22050;
const VOLUME = 0.22;
/** Seconds. Two of a kind that come closer would only be one louder knock. */
const APART = 0.06;
/** The seconds in which the noise at the start of a knock fades. */
const CLICK = 0.002;
/** A piece of wood rings at these multiples of its pitch, each weaker and shorter than the last. */
const OVERTONES = [1, 2.32, 3.95, 6.1];

/** Each knock's start in seconds, its pitch in hertz, its loudness, and the seconds in which it fades. */
const KNOCKS = {
  checker: [
    [0, 190, 0.5, 0.03],
    [0, 640, 0.8, 0.014],
  ],
  hit: [
    [0, 1050, 0.9, 0.01],
    [0.05, 170, 0.7, 0.04],
    [0.05, 560, 0.9, 0.018],
  ],
  off: [
    [0, 980, 0.7, 0.011],
    [0.045, 1240, 0.3, 0.008],
  ],
  dice: [
    [0, 1350, 0.6, 0.008],
    [0.03, 1620, 0.5, 0.007],
    [0.11, 1480, 0.45, 0.007],
    [0.155, 1750, 0.35, 0.006],
    [0.21, 1400, 0.3, 0.006],
    [0.245, 1660, 0.2, 0.005],
    [0.275, 1530, 0.12, 0.005],
  ],
};

const context = new AudioContext();
const buffers = Object.fromEntries(Object.entries(KNOCKS).map(([name, knocks]) => [name, record(knocks)]));
/** @type {Partial<Record<Sound, number>>} When each was last due. */
const due = {};

// A browser lets a page sound only after a tap, and iOS asks for one again after a call or a spell out of sight.
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => context.state !== "running" && context.resume(), { capture: true });
}
document.addEventListener("visibilitychange", () => document.hidden && context.suspend());

/**
 * @param {Sound} name
 * @param {number} [delay] In milliseconds.
 */
export function play(name, delay = 0) {
  const at = context.currentTime + delay / 1000;
  if (context.state !== "running" || Math.abs(at - (due[name] ?? -1)) < APART) return;
  due[name] = at;
  const source = context.createBufferSource();
  source.buffer = buffers[name];
  source.playbackRate.value = 0.94 + 0.12 * Math.random(); // No two checkers land alike.
  source.connect(context.destination);
  source.start(at);
}

/** @param {number[][]} knocks */
function record(knocks) {
  const seconds = Math.max(...knocks.map(([start, , , fading]) => start + 6 * fading));
  const buffer = context.createBuffer(1, Math.ceil(seconds * RATE), RATE);
  const samples = buffer.getChannelData(0);
  for (const [start, pitch, loudness, fading] of knocks) {
    const knock = samples.subarray(Math.floor(start * RATE), Math.floor((start + 6 * fading) * RATE));
    const level = 0.6 * VOLUME * loudness;
    mix(knock, level, CLICK, () => Math.random() - 0.5);
    OVERTONES.forEach((ratio, rank) => {
      const turn = (2 * Math.PI * pitch * ratio) / RATE;
      mix(knock, level / (1 + rank), fading / (1 + rank), (index) => Math.sin(turn * index));
    });
  }
  return buffer;
}

/**
 * Adds a wave that fades, for as long as it can be heard.
 * @param {Float32Array} samples
 * @param {number} level
 * @param {number} fading In seconds.
 * @param {(index: number) => number} wave
 */
function mix(samples, level, fading, wave) {
  const [length, decay] = [Math.min(samples.length, 6 * fading * RATE), Math.exp(-1 / (fading * RATE))];
  for (let index = 0, now = level; index < length; index++, now *= decay) samples[index] += now * wave(index);
}
