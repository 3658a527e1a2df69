// Starts server.js, plays random games against it over WebSockets, prints one JSON line.
//   node load.js [--store memory|file] [--matches 50] [--warm 3] [--seconds 8] [--pace MS] [--kill busy|idle]
// Each match has two sockets and one move in flight; a finished match is replaced through the lobby API.
// --pace: one move per match every MS instead of flat out. --kill: SIGKILL the server, then check what is left.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const { parseArgs } = require("node:util");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const { SeaBattle, randomFleet } = require("./game");

const defaults = { store: "memory", matches: "50", warm: "3", seconds: "8", pace: "0", kill: "" };
const opt = parseArgs({
  options: Object.fromEntries(Object.entries(defaults).map(([k, v]) => [k, { type: "string", default: v }])),
}).values;
const dir = opt.store === "file" ? fs.mkdtempSync(`${__dirname}/db-`) : null;
const now = () => performance.now();
const round = (x) => Number(x.toFixed(2));
const stats = { latencies: [], recording: false, stopped: false, finished: 0, leaks: 0 };
const acked = new Map(); // match id -> { stateID, credentials }: the newest update a mover received
let server, port;

const url = (path) => `http://127.0.0.1:${port}${path}`;
const procMB = (key) =>
  Math.round(fs.readFileSync(`/proc/${server.pid}/status`, "utf8").match(`${key}:\\s+(\\d+)`)[1] / 1024);
function serverCpuMs() {
  const f = fs.readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ");
  return (Number(f[13]) + Number(f[14])) * 10;
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const free = probe.address().port;
  await once(probe.close(), "close");
  return free;
}

// Returns the milliseconds from spawn to the first answer to GET /games.
async function startServer() {
  const t0 = now();
  server = spawn(process.execPath, [`${__dirname}/server.js`, port, ...(dir ? [dir] : [])], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  });
  while (server.exitCode === null) {
    if (
      await fetch(url("/games")).then(
        (r) => r.ok,
        () => false,
      )
    )
      return Math.round(now() - t0);
    await sleep(10);
  }
  throw new Error("server did not start");
}

const post = (path, body) =>
  fetch(url(`/games/${SeaBattle.name}${path}`), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  }).then((r) => r.json());
const connect = () => io(url(`/${SeaBattle.name}`), { transports: ["websocket"], forceNew: true, reconnection: false });
const sync = (socket, matchID, player, credentials) =>
  new Promise((resolve) =>
    socket.once("sync", (_, info) => resolve(info.state)).emit("sync", matchID, String(player), credentials, 2),
  );

async function newMatch(sockets) {
  const { matchID } = await post("/create", { numPlayers: 2 });
  const credentials = [];
  for (const p of [0, 1]) {
    credentials[p] = (await post(`/${matchID}/join`, { playerID: String(p), playerName: `p${p}` })).playerCredentials;
  }
  const match = { matchID, sockets, credentials };
  for (const p of [0, 1]) match.state = await sync(sockets[p], matchID, p, credentials[p]);
  return match;
}

// Sends the message the stock client sends, and waits for the mover's own update.
function move(match, player, type, arg) {
  const { matchID, sockets, credentials } = match;
  const socket = sockets[player],
    stateID = match.state._stateID,
    playerID = String(player),
    t0 = now();
  return new Promise((resolve) => {
    socket.on("update", function onUpdate(id, state) {
      if (id !== matchID || state._stateID <= stateID) return;
      socket.off("update", onUpdate);
      if (stats.recording) stats.latencies.push(now() - t0);
      if (state.G.fleets[1 - player]) stats.leaks++;
      acked.set(matchID, { stateID: state._stateID, credentials });
      match.state = state;
      resolve();
    });
    const payload = { type, args: [arg], playerID, credentials: credentials[player] };
    socket.emit("update", { type: "MAKE_MOVE", payload }, stateID, matchID, playerID);
  });
}

async function play(match) {
  const pace = Number(opt.pace);
  await sleep(Math.random() * pace);
  while (!stats.stopped) {
    const t0 = now(),
      { G, ctx, _stateID } = match.state;
    if (ctx.gameover) {
      stats.finished++;
      match = await newMatch(match.sockets);
    } else if (ctx.phase === "placing") {
      await move(match, _stateID, "place", randomFleet());
    } else {
      const player = Number(ctx.currentPlayer);
      let cell;
      do cell = Math.floor(Math.random() * 100);
      while (G.shots[player][cell]);
      await move(match, player, "fire", cell);
    }
    if (pace) await sleep(Math.max(0, pace - (now() - t0)));
  }
}

// Kills the server, reads its files, restarts it and rejoins every match.
async function killAndCheck() {
  if (opt.kill === "idle") {
    stats.stopped = true;
    await sleep(2000);
  }
  server.kill("SIGKILL");
  stats.stopped = true;
  await once(server, "exit");
  await sleep(300);
  const out = { ackedMatches: acked.size };
  if (dir) {
    const stored = new Map();
    out.unreadableFiles = 0;
    for (const name of fs.readdirSync(dir)) {
      try {
        const { key, value } = JSON.parse(fs.readFileSync(`${dir}/${name}`, "utf8"));
        stored.set(key, value);
      } catch {
        out.unreadableFiles++;
      }
    }
    out.onDisk = { intact: 0, behind: 0, unreadable: 0 };
    for (const [id, { stateID }] of acked) {
      const whole = ["", ":log", ":metadata"].every((suffix) => stored.has(id + suffix));
      out.onDisk[!whole ? "unreadable" : stored.get(id)._stateID < stateID ? "behind" : "intact"]++;
    }
  }
  out.restartMs = await startServer();
  out.rejoin = { intact: 0, behind: 0 };
  const died = once(server, "exit").then(() => null);
  for (const [id, { stateID, credentials }] of acked) {
    const state = await Promise.race([sync(connect(), id, 0, credentials[0]), died]);
    if (!state) {
      out.rejoin.serverCrashed = true;
      break;
    }
    out.rejoin[state._stateID < stateID ? "behind" : "intact"]++;
  }
  return out;
}

async function main() {
  port = await freePort();
  await fetch("data:,"); // load the HTTP client before timing the start
  const out = { ...opt, firstResponseMs: await startServer(), idleRssMB: procMB("VmRSS") };
  const matches = [],
    t = now();
  while (matches.length < opt.matches) {
    const batch = Math.min(50, opt.matches - matches.length);
    matches.push(...(await Promise.all(Array.from({ length: batch }, () => newMatch([connect(), connect()])))));
  }
  out.setupMs = Math.round(now() - t);
  for (const m of matches) {
    play(m).catch((e) => {
      if (!stats.stopped) throw e;
    });
  }
  await sleep(opt.warm * 1000);
  const t0 = now(),
    cpu0 = serverCpuMs(),
    own0 = process.cpuUsage();
  stats.recording = true;
  await sleep(opt.seconds * 1000);
  stats.recording = false;
  const ms = now() - t0,
    own = process.cpuUsage(own0),
    sorted = Float64Array.from(stats.latencies).sort();
  const percentile = (q) => (sorted.length ? round(sorted[Math.floor(q * (sorted.length - 1))]) : null);
  Object.assign(out, {
    moves: sorted.length,
    movesPerSec: round((sorted.length / ms) * 1000),
    p50: percentile(0.5),
    p99: percentile(0.99),
    peakRssMB: procMB("VmHWM"),
    serverCores: round((serverCpuMs() - cpu0) / ms),
    clientCores: round((own.user + own.system) / 1000 / ms),
    finished: stats.finished,
    leaks: stats.leaks,
    loadavg: os.loadavg()[0],
  });
  if (opt.kill) Object.assign(out, await killAndCheck());
  console.log(JSON.stringify(out));
}

process.on("exit", () => {
  server?.kill("SIGKILL");
  if (dir) fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});
setTimeout(() => {
  console.error("over the 19 s limit");
  process.exit(2);
}, 19000);
main().then(
  () => process.exit(0),
  (e) => {
    console.error(e);
    process.exit(1);
  },
);
