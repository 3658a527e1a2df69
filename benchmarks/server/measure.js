// Plays random matches against a server, and times their moves.
import { setTimeout as sleep } from "node:timers/promises";
import { newMatch } from "./players.js";

/** @import { Server } from "./server.js" */

const USUAL_LENGTH = 170;
const AT_ONCE = 50;

/** @param {number} value */
const rounded = (value) => Number(value.toFixed(2));

/** @type {(server: Server, pace: number) => ReturnType<typeof newMatch>} */
async function begun(server, pace) {
  const match = await newMatch(server);
  for (let moves = pace ? Math.random() * USUAL_LENGTH : 0; moves > 0 && !match.isOver(); moves--) await match.move();
  return match;
}

/**
 * Each match has two sockets and one move in flight, and a finished match is replaced by a new one. With a pace, each is
 * first played to a random point, and then makes a move every so many milliseconds.
 * @param {Server} server
 * @param {{count: number, warm: number, seconds: number, pace?: number}} load
 */
export async function measure(server, { count, warm, seconds, pace = 0 }) {
  const matches = [];
  while (matches.length < count) {
    matches.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(AT_ONCE, count - matches.length) }, () => begun(server, pace)),
      )),
    );
  }
  /** @type {number[]} */
  let latencies = [];
  let stopped = false;
  const playing = matches.map(async (first) => {
    let match = first;
    // A fixed timetable, or moves that one hiccup has bunched would come together ever after.
    for (let due = performance.now() + Math.random() * pace; ; due += pace) {
      if (pace) await sleep(Math.max(0, due - performance.now()));
      if (stopped) return match;
      if (match.isOver()) {
        match.leave();
        match = await newMatch(server);
      }
      const sent = performance.now();
      await match.move();
      latencies.push(performance.now() - sent);
    }
  });

  await sleep(warm * 1000);
  latencies = [];
  const [start, serverCpu, ownCpu] = [performance.now(), server.cpuMs(), process.cpuUsage()];
  await sleep(seconds * 1000);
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
