// Two players of classic sea battle, who speak to the server as the page does. They parse every message and keep only
// how the match stands: with ten thousand whole screens, this process's own collector would make the slowest moves.
import { randomUUID } from "node:crypto";
import WebSocket from "ws";

/** @import { Server } from "./server.js" */

const SIDE = 10;
const SHIPS = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const DRAFT = { base: "sea-battle", settings: { labels: "latin" }, players: ["human", "friend"] };

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

/** @param {number[]} cell */
const nameOf = ([column, row]) => `${String.fromCharCode(65 + column)}${row + 1}`;

/** @returns {string} */
function randomFleet() {
  /** @type {number[][][]} */
  const fleet = [];
  for (let tries = 0; fleet.length < SHIPS.length; tries++) {
    if (tries > 1000) return randomFleet();
    const [column, row, across] = [below(SIDE), below(SIDE), below(2)];
    const ship = Array.from({ length: SHIPS[fleet.length] }, (_, at) => [
      column + at * across,
      row + at * (1 - across),
    ]);
    const taken = fleet.flat();
    /** @param {number[]} cell */
    const isClear = ([x, y]) =>
      x < SIDE && y < SIDE && taken.every(([a, b]) => Math.abs(a - x) > 1 || Math.abs(b - y) > 1);
    if (ship.every(isClear)) fleet.push(ship);
  }
  return fleet.map((ship) => `${nameOf(ship[0])}:${nameOf(ship[ship.length - 1])}`).join(" ");
}

class Player {
  over = false;
  firstIsAwaited = false;
  unshot = Array.from({ length: SIDE * SIDE }, (_, index) => [index % SIDE, Math.floor(index / SIDE)]);
  movesMade = 0;
  heard = () => {};

  /**
   * @param {Server} server
   * @param {string} match
   * @param {number} seat
   * @param {string} token
   */
  constructor(server, match, seat, token) {
    this.seat = seat;
    this.socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/matches/${match}/live`);
    this.socket.on("open", () => this.socket.send(JSON.stringify({ type: "follow", token })));
    this.socket.on("message", (data) => {
      const { screen, patch = [], answers, refusal } = JSON.parse(data.toString());
      if (refusal || (answers && answers[0].status !== 200)) throw new Error(data.toString());
      if (screen) [this.over, this.firstIsAwaited] = [screen.over, screen.seats[0].awaited];
      for (const { path, value } of patch) {
        if (path === "/over") this.over = value;
        else if (path === "/seats/0/awaited") this.firstIsAwaited = value;
      }
      if (answers || (screen && this.movesMade === 0)) this.heard();
    });
  }

  /** @returns {Promise<void>} */
  nextAnswer() {
    return new Promise((resolve) => {
      this.heard = resolve;
    });
  }

  move() {
    const { seat, unshot } = this;
    const movesMade = this.movesMade++;
    const move =
      movesMade === 0 ? `place ${randomFleet()}` : `fire ${nameOf(unshot.splice(below(unshot.length), 1)[0])}`;
    this.socket.send(JSON.stringify({ type: "move", seat, move, id: `${movesMade}-${below(1e15)}`, movesMade }));
    return this.nextAnswer();
  }
}

/**
 * Starts a match, invites the second player, and opens a socket for each.
 * @param {Server} server
 */
export async function newMatch(server) {
  const tokens = [randomUUID(), randomUUID()];
  const { id } = await server.call(tokens[0], "matches", DRAFT);
  const { code } = await server.call(tokens[0], `matches/${id}/links`, { kind: "invite" });
  await server.call(tokens[1], "admissions", { code, name: "Guest" });
  const players = tokens.map((token, index) => new Player(server, id, index + 1, token));
  await Promise.all(players.map((player) => player.nextAnswer()));
  let last = players[0];
  return {
    id,
    isOver: () => last.over,
    /** Resolves when the mover has the move's confirmation and their new screen. */
    move() {
      last = players[last.firstIsAwaited ? 0 : 1];
      return last.move();
    },
    leave() {
      for (const { socket } of players) socket.close();
    },
  };
}
