// Times the start of each round of a Swiss with a clock, while the wall is open, and prints one JSON line for each.
//   node club.js PACKAGE 200
// Every member waits as the page does, on a connection of their own. The first round is that of a cold server.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { newHome, serve } from "./server.js";

const ROUNDS = 5;
const WALL_PACE = 1000;
const [packageFolder, size] = process.argv.slice(2);

const server = await serve(packageFolder, newHome(packageFolder));
const leader = randomUUID();
const { id, code } = await server.call(leader, "clubs", {
  name: "Benchmark",
  format: "swiss",
  rounds: ROUNDS,
  base: "sea-battle-mini",
  settings: { clock: "10+5" },
});
const members = Array.from({ length: Number(size) }, () => randomUUID());
for (const token of members) await server.call(token, "admissions", { code, name: "Member" });

/** @type {(token: string, after: number) => Promise<string | null>} */
async function matchOf(token, after) {
  const response = await fetch(`http://127.0.0.1:${server.port}/api/clubs/${id}?after=${after}`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(await response.text());
  const club = /** @type {any} */ (await response.json());
  return club.rounds.length > 0 && !club.betweenRounds ? club.yourMatch : matchOf(token, club.revision);
}

let open = true;
const wall = (async () => {
  while (open) await Promise.all([server.call(leader, `clubs/${id}/wall`), sleep(WALL_PACE)]);
})();

for (let round = 1; round <= ROUNDS; round++) {
  const { revision } = await server.call(leader, `clubs/${id}`);
  const told = Promise.all(members.map((token) => matchOf(token, revision)));
  await sleep(2 * WALL_PACE);

  const [start, cpu] = [performance.now(), server.cpuMs()];
  await server.call(leader, `clubs/${id}/rounds`, {});
  const startedMs = Math.round(performance.now() - start);
  const matches = new Set((await told).filter(Boolean)).size;
  const allToldMs = Math.round(performance.now() - start);
  console.log(JSON.stringify({ round, matches, startedMs, allToldMs, serverCpuMs: server.cpuMs() - cpu }));

  const { rounds } = await server.call(leader, `clubs/${id}`);
  for (const { match, members: seated } of rounds[round - 1]) {
    const seat = Math.random() < 0.5 ? 1 : 2;
    if (match) await server.call(members[seated[seat - 1] - 1], `matches/${match}/moves`, { seat, move: "resign" });
  }
}
open = false;
await wall;
await server.stop();
process.exit();
