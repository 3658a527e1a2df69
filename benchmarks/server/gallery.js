// Times the gallery's list at several sizes, and prints one JSON line for each.
//   node gallery.js PACKAGE 100 10000
// The entries are copies of one that was offered and approved. It needs sqlite3.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { newHome, serve } from "./server.js";
import { median, timed } from "./timing.js";

const ROUNDS = 300;
const [packageFolder, ...sizes] = process.argv.slice(2);
const token = randomUUID();
const QUERIES = {
  newest: "",
  mostPlayed: "sort=played",
  lateInTheList: "after=0.60.z",
  commonWord: "q=kites",
  absentWord: "q=zeppelin",
};

/** @param {number} size */
async function filledServer(size) {
  const home = newHome(packageFolder);
  const first = await serve(packageFolder, home);
  const about = "A smaller sea, where the fleets lie close together and a match is soon over.";
  const text = 'name = "Kites"\nbase = "sea-battle-mini"';
  const { id } = await first.call(token, "gallery", { text, about, author: "Author" });
  await first.call(first.key, `gallery/${id}/approval`, {});
  await first.stop();
  const input = `
    UPDATE gallery SET verdict = 'FAIR';
    INSERT INTO gallery (id, version, secret, owner, state, label, words, game, plugin, sha256, verdict, plays, listed_at)
      SELECT id || value, version, secret, value, state, label, words, game, plugin, sha256, verdict, value % 97, value
      FROM gallery, generate_series(2, ${size});`;
  execFileSync("sqlite3", ["-bail", join(home, "matches.db")], { input });
  return serve(packageFolder, home);
}

const galleries = [];
for (const size of sizes.map(Number)) {
  const times = Object.fromEntries(Object.keys(QUERIES).map((name) => [name, /** @type {number[]} */ ([])]));
  galleries.push({ size, server: await filledServer(size), times });
}
// The sizes take turns, so that whatever else the machine does falls on all alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, query] of Object.entries(QUERIES)) {
    for (const { server, times } of galleries) await timed(times[name], () => server.call(token, `gallery?${query}`));
  }
}
for (const { size, server, times } of galleries) {
  const medians = Object.entries(times).map(([name, all]) => [`${name}Ms`, median(all)]);
  console.log(JSON.stringify({ entries: size, ...Object.fromEntries(medians) }));
  await server.stop();
}
process.exit();
