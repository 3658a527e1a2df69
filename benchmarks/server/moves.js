// Loads the peer and Arkush in turn, several times over, since a shared machine's speed drifts within minutes.
//   node moves.js PACKAGE PEER
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { measure } from "./measure.js";
import { newHome, serve } from "./server.js";

/** @typedef {{movesPerSec: number, p50: number, p99: number, serverCores: number}} Run */

const ROUNDS = 5;
/** The peer's load generator allows itself no longer. */
const TIMES = { warm: 5, seconds: 8 };
const COMPILING_SECONDS = 100;
/** For an idle Arkush to finish its own work before the peer starts. */
const SETTLING_MS = 2000;

const [packageFolder, peerFolder] = process.argv.slice(2);

/** @type {(count: number) => Promise<Run>} */
async function peer(count) {
  await sleep(SETTLING_MS);
  const options = Object.entries({ matches: count, ...TIMES }).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const { stdout } = await promisify(execFile)(process.execPath, [join(peerFolder, "load.js"), ...options]);
  return JSON.parse(stdout);
}

/** @param {number[]} values */
const median = (values) => Float64Array.from(values).sort()[values.length >> 1];

/** @type {(server: string, matches: number, runs: Run[]) => void} */
function report(server, matches, runs) {
  const medians = {
    movesPerSec: Math.round(median(runs.map((run) => run.movesPerSec))),
    p50: median(runs.map((run) => run.p50)),
    p99: median(runs.map((run) => run.p99)),
    cpuMicrosPerMove: Math.round(median(runs.map((run) => (1e6 * run.serverCores) / run.movesPerSec))),
  };
  console.log(JSON.stringify({ server, matches, runs: runs.length, ...medians }));
}

const arkush = await serve(packageFolder, newHome(packageFolder), "-Xmx512m -XX:+ExitOnOutOfMemoryError");
report("Arkush, in its first seconds", 50, [await measure(arkush, { count: 50, ...TIMES })]);
await measure(arkush, { count: 50, warm: COMPILING_SECONDS, seconds: 1 });
for (const count of [50, 500, 1]) {
  const pairs = [];
  for (let round = 0; round < (count > 1 ? ROUNDS : 1); round++) {
    pairs.push({ theirs: await peer(count), ours: await measure(arkush, { count, ...TIMES }) });
  }
  report(
    "peer",
    count,
    pairs.map((pair) => pair.theirs),
  );
  report(
    "Arkush",
    count,
    pairs.map((pair) => pair.ours),
  );
  const ratios = pairs.map(({ ours, theirs }) => Number((ours.movesPerSec / theirs.movesPerSec).toFixed(2)));
  console.log(JSON.stringify({ matches: count, timesThePeer: median(ratios), ratios }));
}
await arkush.stop();
process.exit();
