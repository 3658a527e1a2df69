// Classic sea battle for boardgame.io: 10x10, ten ships, no touching, a hit shoots again.
// A cell is 0..99, a ship an array of cells, a fleet an array of ships.
const { INVALID_MOVE, ActivePlayers } = require("boardgame.io/core");

const SIZES = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const MISS = 1,
  HIT = 2,
  SUNK = 3;
const row = (c) => Math.floor(c / 10);
const near = (a, b) => Math.abs(row(a) - row(b)) <= 1 && Math.abs((a % 10) - (b % 10)) <= 1;
const touch = (s, t) => s.some((a) => t.some((b) => near(a, b)));
const straight = (s) =>
  s.every((c) => Number.isInteger(c) && c >= 0 && c < 100) &&
  (s.every((c, i) => c === s[0] + i && row(c) === row(s[0])) || s.every((c, i) => c === s[0] + 10 * i));

function legal(fleet) {
  return (
    Array.isArray(fleet) &&
    fleet.length === SIZES.length &&
    fleet.every(
      (s, i) =>
        Array.isArray(s) && s.length === SIZES[i] && straight(s) && fleet.slice(0, i).every((t) => !touch(s, t)),
    )
  );
}

// Ship by ship, so not uniform over layouts; good enough for a load test.
function randomFleet() {
  const fleet = [];
  while (fleet.length < SIZES.length) {
    const start = Math.floor(Math.random() * 100),
      step = Math.random() < 0.5 ? 1 : 10;
    const ship = Array.from({ length: SIZES[fleet.length] }, (_, i) => start + i * step);
    if (straight(ship) && !fleet.some((t) => touch(ship, t))) fleet.push(ship);
  }
  return fleet;
}

function place({ G, playerID }, fleet) {
  if (G.fleets[playerID] || !legal(fleet)) return INVALID_MOVE;
  G.fleets[playerID] = fleet;
}

function fire({ G, playerID, events }, cell) {
  const shots = G.shots[playerID];
  if (!Number.isInteger(cell) || shots[cell] !== 0) return INVALID_MOVE;
  const ship = G.fleets[1 - playerID].find((s) => s.includes(cell));
  shots[cell] = ship ? HIT : MISS;
  if (!ship) events.endTurn();
  else if (ship.every((c) => shots[c])) {
    for (const c of ship) shots[c] = SUNK;
    G.sunk[playerID]++;
  }
}

const SeaBattle = {
  name: "sea-battle",
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: () => ({ fleets: [null, null], shots: [Array(100).fill(0), Array(100).fill(0)], sunk: [0, 0] }),
  playerView: ({ G, playerID }) => ({ ...G, fleets: G.fleets.map((f, i) => (String(i) === playerID ? f : null)) }),
  phases: {
    placing: {
      start: true,
      next: "battle",
      turn: { activePlayers: ActivePlayers.ALL },
      moves: { place: { move: place, client: false, redact: true } },
      endIf: ({ G }) => G.fleets.every(Boolean),
    },
    battle: { moves: { fire: { move: fire, client: false } } },
  },
  endIf: ({ G }) => {
    const winner = G.sunk.indexOf(SIZES.length);
    if (winner >= 0) return { winner: String(winner) };
  },
};

module.exports = { SeaBattle, randomFleet, legal };
