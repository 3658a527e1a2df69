// Quiet sounds, made on the spot from tones and noise.
import { recall, remember } from "../base/storage.js";

const LOUDNESS = 0.12;
const LATEST_MS = 500;

/** @typedef {{at?: number, length: number, from: number, to?: number, noise?: boolean}} Note seconds and hertz */

/** @type {(pitches: number[], pace: number) => Note[]} */
const tune = (pitches, pace) => pitches.map((from, index) => ({ at: index * pace, length: pace * 2.5, from }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  stroke: [{ noise: true, length: 0.11, from: 3200, to: 1900 }],
  plop: [{ length: 0.16, from: 280, to: 760 }],
  hit: [
    { noise: true, length: 0.22, from: 900, to: 200 },
    { length: 0.22, from: 190, to: 80 },
  ],
  loss: [{ noise: true, length: 0.5, from: 700, to: 90 }, ...tune([392, 311, 233], 0.11)],
  gain: tune([659, 880], 0.08),
  fold: [
    { noise: true, length: 0.7, from: 1200, to: 3600 },
    { noise: true, at: 1.6, length: 0.6, from: 3200, to: 1400 },
  ],
  victory: tune([523, 659, 784, 1047, 784, 1047], 0.13),
  ending: tune([523, 440, 392], 0.2),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let speaker;

export const soundIsOn = () => recall("sound") !== "off";

/** @param {boolean} on */
export const switchSound = (on) => remember("sound", on ? "on" : "off");

/** @param {Sound} sound */
export function play(sound) {
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  speaker ??= new AudioContext();
  const [audio, asked] = [speaker, performance.now()];
  // Without a touch Safari holds the speaker back, and would then play all that has piled up at once.
  audio.resume().then(() => {
    if (performance.now() - asked < LATEST_MS) for (const note of SOUNDS[sound]) strike(audio, note);
  });
}

/** @type {(audio: AudioContext, note: Note) => void} */
function strike(audio, { at = 0, length, from, to = from, noise }) {
  const start = audio.currentTime + at;
  const end = start + length;
  const source = noise ? hiss(audio, length) : new OscillatorNode(audio, { type: "triangle" });
  const voice =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
  const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (voice);
  frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(LOUDNESS, start + 0.015)
    .exponentialRampToValueAtTime(LOUDNESS / 50, end);
  voice.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @type {(audio: AudioContext, length: number) => AudioBufferSourceNode} */
function hiss(audio, length) {
  const samples = Float32Array.from({ length: Math.ceil(length * audio.sampleRate) }, () => Math.random() * 2 - 1);
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
