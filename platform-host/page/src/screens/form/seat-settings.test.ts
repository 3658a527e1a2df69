import assert from "node:assert/strict";
import { test } from "node:test";
import { seatCountOf, withoutSeat, withSeatCount } from "./seat-settings";

const four = {
  players: "4",
  first: "3",
  width: "5",
  "seat1.points": "1",
  "seat2.points": "2",
  "seat3.head-start": "big",
  "seat4.own.kite.count": "4",
};

test("when a seat in the middle is removed, the later ones keep what was theirs", () => {
  assert.deepEqual(withoutSeat(four, 2, 4), {
    players: "3",
    first: "2",
    width: "5",
    "seat1.points": "1",
    "seat2.head-start": "big",
    "seat3.own.kite.count": "4",
  });
});

test("nobody inherits a removed seat's head start or first move", () => {
  assert.deepEqual(withoutSeat({ first: "2", "seat2.head-start": "big" }, 2, 3), { players: "2" });
  assert.deepEqual(withoutSeat({ first: "lot" }, 1, 3), { first: "lot", players: "2" });
});

test("fewer seats leave no setting that the form could not show", () => {
  assert.deepEqual(withSeatCount(four, 2), { players: "2", width: "5", "seat1.points": "1", "seat2.points": "2" });
  assert.deepEqual(withSeatCount(four, 1), { players: "1", width: "5" });
});

test("the number of seats follows the draft at once, within the game's limits", () => {
  const form = { seats: 2, options: [{ key: "players", least: 1, most: 4 }] };
  const countWith = (players) => seatCountOf(form, { settings: { players } }).count;

  assert.deepEqual(["3", "1", "9", undefined].map(countWith), [3, 1, 2, 2]);
  assert.deepEqual(seatCountOf({ seats: 2, options: [] }, { settings: {} }), { count: 2, fewest: 2, most: 2 });
});
