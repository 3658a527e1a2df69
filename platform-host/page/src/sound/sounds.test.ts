import assert from "node:assert/strict";
import { test } from "node:test";
import "../testing/browser";
import { play } from "./sounds";

test("sounds that a browser holds back are dropped, and not played together at the next touch", async (context) => {
  let [now, notes] = [0, 0];
  let touch;
  const touched = new Promise((resolve) => {
    touch = resolve;
  });
  const part = new Proxy(() => {}, { get: () => part, apply: () => part });
  context.mock.method(performance, "now", () => now);
  globalThis.navigator ??= {};
  Object.assign(globalThis, {
    AudioContext: class {
      currentTime = 0;
      resume = () => touched;
    },
    GainNode: class {
      gain = part;
    },
    OscillatorNode: class {
      frequency = part;
      connect = part;
      stop = part;
      start = () => notes++;
    },
  });

  for (; now < 60_000; now += 5000) play("plop");
  play("plop");
  touch();
  await new Promise(setImmediate);

  assert.equal(notes, 1);
});
