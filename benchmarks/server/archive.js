// Times starting, listing and resuming with many stored matches, and prints one JSON line for each size.
//   node archive.js PACKAGE 10000 100000
// The stored matches are copies of one of 20 moves, a tenth of them unfinished, ten for each visitor. It needs sqlite3.
import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { newMatch } from "./players.js";
import { newHome, serve } from "./server.js";
import { median, timed } from "./timing.js";

const MOVES = 20;
const ROUNDS = 600;
const STARTS = 5;
const [packageFolder, ...sizes] = process.argv.slice(2);
const token = randomUUID();

/** @param {number} number */
const idOf = (number) => `c${String(number).replaceAll("0", "a").replaceAll("1", "b")}`;

/** @param {number} size */
async function filledHome(size) {
  const home = newHome(packageFolder);
  const server = await serve(packageFolder, home);
  const original = await newMatch(server);
  for (let move = 0; move < MOVES; move++) await original.move();
  original.leave();
  await server.stop();
  const visitor = createHash("sha256").update(token).digest("hex");
  const input = `
    BEGIN;
    CREATE TEMP TABLE copies AS SELECT value AS n, 'c' || replace(replace(value, '0', 'a'), '1', 'b') AS copy
      FROM generate_series(1, ${size});
    INSERT INTO matches (id, game, setup, players, seed, company, created_at)
      SELECT copy, game, setup, players, seed, company, created_at FROM copies, matches;
    INSERT INTO standings (match_id, changed_at, move_count, revision, finished, seats, bot_due, unanswered)
      SELECT copy, changed_at - n, move_count, revision, n % 10 > 0, seats, 0, 0 FROM copies, standings;
    INSERT INTO moves SELECT copy, number, seat, move, move_id, events, made_at FROM copies CROSS JOIN moves;
    INSERT INTO listings (match_id, visitor) SELECT copy, iif(n <= 10, '${visitor}', n / 10) FROM copies;
    COMMIT;`;
  execFileSync("sqlite3", ["-bail", join(home, "matches.db")], { input });
  return home;
}

/** @type {() => number[]} */
const none = () => [];
const stores = [];
for (const size of sizes.map(Number)) {
  const times = { serverStart: none(), startMatch: none(), listOwn: none(), listAll: none(), resume: none() };
  stores.push({ size, home: await filledHome(size), times });
}
// The sizes take turns throughout, so that whatever else the machine does falls on all alike.
for (let start = 0; start < STARTS; start++) {
  for (const { home, times } of stores) await (await timed(times.serverStart, () => serve(packageFolder, home))).stop();
}
const servers = await Promise.all(stores.map(({ home }) => serve(packageFolder, home)));
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, { size, times }] of stores.entries()) {
    const { call, key } = servers[index];
    await timed(times.startMatch, () =>
      call(randomUUID(), "matches", { base: "sea-battle", players: ["human", "human"] }),
    );
    await timed(times.listOwn, () => call(token, "matches"));
    await timed(times.listAll, () => call(key, "matches"));
    await timed(times.resume, () => call(key, `matches/${idOf(1 + Math.floor((round * size) / ROUNDS))}`));
  }
}
for (const { size, times } of stores) {
  const medians = Object.entries(times).map(([name, all]) => [`${name}Ms`, median(all)]);
  console.log(JSON.stringify({ stored: size, ...Object.fromEntries(medians) }));
}
await Promise.all(servers.map((server) => server.stop()));
process.exit();
