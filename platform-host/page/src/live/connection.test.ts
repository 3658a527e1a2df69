import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import "../testing/browser";
import { Connection } from "./connection";

let sockets;
let connection;
let serverIsThere;

/** The network is the one thing here that is not real. */
globalThis.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  sent = [];

  constructor() {
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {}
};

globalThis.fetch = async () => ({ ok: serverIsThere });

const hear = (news) => sockets.at(-1).onmessage({ data: JSON.stringify(news) });
const movesSent = () => sockets.flatMap(({ sent }) => sent).filter(({ type }) => type === "move");

async function pass(milliseconds) {
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  sockets = [];
  serverIsThere = true;
  connection = new Connection("match", () => {});
  connection.follow(null, "en");
  hear({ screen: { history: [] } });
});

afterEach(() => mock.timers.reset());

test("a move is sent again under its id once a lost socket is replaced", async () => {
  const played = connection.play({ id: "a", seat: 1, move: "mark A1", movesMade: 0 });
  sockets[0].onclose();
  assert.equal(connection.reception.state, "lost");
  await pass(250);
  hear({ screen: { history: [] } });
  const [first, again] = movesSent();
  assert.deepEqual(again, first);
  hear({ answers: [{ id: first.id, status: 200 }] });
  await played;
  assert.equal(connection.reception.arrivals, 2);
});

test("a move that is put off comes again, and one that is refused does not", async () => {
  const played = connection.play({ id: "a", seat: 1, move: "mark A1", movesMade: 0 });
  const [{ id }] = movesSent();
  hear({ answers: [{ id, status: 429, reason: "Too fast." }] });
  await pass(500);
  hear({ answers: [{ id, status: 422, reason: "Taken." }] });
  await assert.rejects(played, /Taken/);
  await pass(1000);
  assert.equal(movesSent().length, 2);
});

test("a silent socket is pinged, and then given up", async () => {
  await pass(20_000);
  assert.deepEqual(sockets[0].sent, [{ type: "ping" }]);
  await pass(5000);
  assert.equal(connection.reception.state, "lost");
});

test("no socket is tried while a proxy answers for a server that is down", async () => {
  serverIsThere = false;
  sockets[0].onclose();
  for (let tries = 0; tries < 10; tries++) await pass(5000);
  assert.equal(sockets.length, 1);
  serverIsThere = true;
  await pass(5000);
  assert.equal(sockets.length, 2);
});

test("a match that is gone is not asked for again", async () => {
  hear({ refusal: { status: 404, reason: "Gone." } });
  await pass(60_000);
  assert.equal(sockets.length, 1);
  await assert.rejects(connection.play({ id: "a", seat: 1, move: "resign", movesMade: 0 }), /Gone/);
});
