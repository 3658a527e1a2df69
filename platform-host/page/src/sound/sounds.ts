// Quiet sounds, made on the spot from tones and noise.
import { recall, remember } from "../base/storage";

const LOUDNESS = 0.12;
const LATEST_MS = 500;

/** Seconds and hertz. */
type Note = { at?: number; length: number; from: number; to?: number; noise?: boolean };

const tune = (pitches: number[], pace: number): Note[] =>
  pitches.map((from, index) => ({ at: index * pace, length: pace * 2.5, from }));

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
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let speaker: AudioContext | undefined;

export const soundIsOn = () => recall("sound") !== "off";

export const switchSound = (on: boolean) => remember("sound", on ? "on" : "off");

export function play(sound: Sound) {
  if (!soundIsOn() || navigator.userActivation?.hasBeenActive === false || !globalThis.AudioContext) return;
  speaker ??= new AudioContext();
  const [audio, asked] = [speaker, performance.now()];
  // Without a touch Safari holds the speaker back, and would then play all that has piled up at once.
  audio.resume().then(() => {
    if (performance.now() - asked < LATEST_MS) for (const note of SOUNDS[sound]) strike(audio, note);
  });
}

function strike(audio: AudioContext, { at = 0, length, from, to = from, noise }: Note) {
  const start = audio.currentTime + at;
  const end = start + length;
  const source = noise ? hiss(audio, length) : new OscillatorNode(audio, { type: "triangle" });
  const voice =
    source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
  const { frequency } = voice as OscillatorNode | BiquadFilterNode;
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

function hiss(audio: AudioContext, length: number): AudioBufferSourceNode {
  const samples = Float32Array.from({ length: Math.ceil(length * audio.sampleRate) }, () => Math.random() * 2 - 1);
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
