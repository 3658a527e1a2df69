// Times a bystander's moves while one other client sends the costliest legal requests as fast as its limits let it.
//   node bystander.js PACKAGE [LOAD...]
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { newMatch } from "./players.js";
import { newHome, serve } from "./server.js";

/** @import { Server } from "./server.js" */
/** @typedef {(path: string, body?: object) => Promise<any>} Call */

const SECONDS = 20;
const BYSTANDERS_PACE_MS = 25;
/** The usual limits: a second's requests, and open connections. */
const RATE = 100;
const CONNECTIONS = 100;
/** Another address on loopback, so that the server counts it as another client. */
const OTHER_CLIENT = "127.0.0.2";

/** @param {number} longest */
const bentFleet = (longest) => ({
  base: "sea-battle",
  settings: {
    width: "26",
    height: "26",
    shapes: "bent",
    touching: "any",
    fleet: Array.from({ length: longest }, (_, ship) => longest - ship).join(),
  },
});
/** No fleet of these fits, so every search for a layout runs to its end. */
const crowded = { base: "sea-battle", settings: { ...bentFleet(26).settings, touching: "none" } };
const longLines = { base: "five-in-a-row", settings: { size: "26", line: "13" } };

/**
 * Each has a name of its own, so that no answer is kept for the next.
 * @param {object} draft
 */
const fresh = (draft) => ({ ...draft, name: randomUUID() });

/** @type {Record<string, (call: Call) => Promise<unknown>>} */
const LOADS = {
  none: async () => {},
  guides: (call) => call("guides", fresh(longLines)),
  setups: (call) => call("setups", fresh(Math.random() < 0.5 ? crowded : bentFleet(26))),
  bots: (call) =>
    call("matches", { ...(Math.random() < 0.5 ? longLines : bentFleet(26)), players: ["bot:hard", "bot:hard"] }),
  async suggestions(call) {
    const { id } = await call("matches", { ...bentFleet(26), players: ["human", "human"] });
    if (!id) return;
    for (const seat of [1, 2]) await call(`matches/${id}/suggestions`, { seat, move: "place" });
    await call(`matches/${id}`);
  },
  async dealing(call) {
    const { id } = await call("matches", { ...bentFleet(26), players: ["human", "human"] });
    if (!id) return;
    await call(`matches/${id}/moves`, { seat: 1, move: "place random" });
    await call(`matches/${id}/suggestions`, { seat: 2, move: "place" });
    await call(`matches/${id}`);
  },
  all: (call) => LOADS[["guides", "setups", "bots", "dealing"][Math.floor(Math.random() * 4)]](call),
};

/** @type {(server: Server, statuses: Record<string, number>) => Call} */
function otherClient({ port }, statuses) {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS, localAddress: OTHER_CLIENT });
  const headers = { Authorization: `Bearer ${randomUUID()}` };
  return async (path, body) => {
    const sent = request({
      host: "127.0.0.1",
      port,
      path: `/api/${path}`,
      method: body ? "POST" : "GET",
      headers,
      agent,
    });
    const [response] = await once(sent.end(JSON.stringify(body)), "response");
    statuses[response.statusCode] = (statuses[response.statusCode] ?? 0) + 1;
    return JSON.parse(Buffer.concat(await response.toArray()).toString());
  };
}

/** @type {(until: number, pause: number, next: () => Promise<() => Promise<unknown>>) => Promise<object>} */
async function timed(until, pause, next) {
  const took = [];
  while (performance.now() < until) {
    const step = await next();
    const began = performance.now();
    await step();
    took.push(performance.now() - began);
    await sleep(pause);
  }
  const sorted = Float64Array.from(took).sort();
  /** @param {number} share */
  const percentile = (share) => Math.round(sorted[Math.floor(share * (sorted.length - 1))]);
  return { count: sorted.length, p50: percentile(0.5), p99: percentile(0.99), max: percentile(1) };
}

/** @type {(packageFolder: string, load: string) => Promise<object>} */
async function measure(packageFolder, load) {
  const server = await serve(packageFolder, newHome(packageFolder), "-Xmx128m -XX:+ExitOnOutOfMemoryError", []);
  let match = await newMatch(server);
  await match.move();
  /** @type {Record<string, number>} */
  const statuses = {};
  const call = otherClient(server, statuses);
  const sending = setInterval(() => LOADS[load](call).catch(() => {}), 1000 / RATE);
  const until = performance.now() + SECONDS * 1000;
  const nextMove = async () => {
    if (match.isOver()) {
      match.leave();
      match = await newMatch(server);
    }
    return match.move;
  };
  const probe = async () => {
    const { ok } = await fetch(`http://127.0.0.1:${server.port}/healthz`);
    if (!ok) throw new Error("/healthz failed");
  };
  const [moves, healthz] = await Promise.all([
    timed(until, BYSTANDERS_PACE_MS, nextMove),
    timed(until, 200, async () => probe),
  ]);
  clearInterval(sending);
  const figures = { load, moves, healthz, otherClientsStatuses: { ...statuses } };
  match.leave();
  await server.stop();
  return figures;
}

const [packageFolder, ...loads] = process.argv.slice(2);
for (const load of loads.length > 0 ? loads : Object.keys(LOADS))
  console.log(JSON.stringify(await measure(packageFolder, load)));
process.exit();
