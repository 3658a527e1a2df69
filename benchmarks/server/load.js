// Plays random matches against the packaged server, and prints one JSON line for each number of matches.
//   node load.js PACKAGE [--matches 1,50,500] [--warm 8] [--seconds 8] [--first-warm S] [--pace MS] [--heap 512m]
// Each match has two sockets and one move in flight, and a finished match is replaced by a new one. With --pace, each
// is first played to a random point, and then makes a move every MS.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { newMatch } from "./players.js";
import { newHome, serve } from "./server.js";

const USUAL_LENGTH = 170;
const AT_ONCE = 50;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: "string", default: "50" },
    warm: { type: "string", default: "8" },
    "first-warm": { type: "string" },
    seconds: { type: "string", default: "8" },
    pace: { type: "string", default: "0" },
    heap: { type: "string", default: "512m" },
  },
});
const pace = Number(options.pace);
const server = await serve(positionals[0], newHome(positionals[0]), `-Xmx${options.heap} -XX:+ExitOnOutOfMemoryError`);

/** @param {number} value */
const rounded = (value) => Number(value.toFixed(2));

async function begun() {
  const match = await newMatch(server);
  for (let moves = pace ? Math.random() * USUAL_LENGTH : 0; moves > 0 && !match.isOver(); moves--) await match.move();
  return match;
}

/**
 * @param {number} count
 * @param {number} warm
 */
async function measure(count, warm) {
  const matches = [];
  while (matches.length < count) {
    matches.push(...(await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - matches.length) }, begun))));
  }
  /** @type {number[]} */
  let latencies = [];
  let stopped = false;
  const playing = matches.map(async (first) => {
    let match = first;
    await sleep(Math.random() * pace);
    while (!stopped) {
      if (match.isOver()) {
        match.leave();
        match = await newMatch(server);
      }
      const sent = performance.now();
      await match.move();
      const took = performance.now() - sent;
      latencies.push(took);
      if (pace) await sleep(Math.max(0, pace - took));
    }
    return match;
  });

  await sleep(warm * 1000);
  latencies = [];
  const [start, serverCpu, ownCpu] = [performance.now(), server.cpuMs(), process.cpuUsage()];
  await sleep(Number(options.seconds) * 1000);
  const [took, cpu, own] = [performance.now() - start, server.cpuMs() - serverCpu, process.cpuUsage(ownCpu)];
  const sorted = Float64Array.from(latencies).sort();
  stopped = true;
  for (const match of await Promise.all(playing)) match.leave();

  /** @param {number} share */
  const percentile = (share) => rounded(sorted[Math.floor(share * (sorted.length - 1))]);
  return {
    matches: count,
    pace,
    warm,
    movesPerSec: Math.round((sorted.length / took) * 1000),
    p50: percentile(0.5),
    p99: percentile(0.99),
    max: percentile(1),
    serverCores: rounded(cpu / took),
    clientCores: rounded((own.user + own.system) / 1000 / took),
    peakRssMB: server.peakRssMB(),
  };
}

for (const [index, count] of options.matches.split(",").entries()) {
  const warm = (index === 0 && options["first-warm"]) || options.warm;
  console.log(JSON.stringify(await measure(Number(count), Number(warm))));
}
await server.stop();
process.exit();
