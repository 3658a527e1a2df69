import assert from "node:assert/strict";
import test from "node:test";
import { isLost } from "./people";

const ended = (...winners) => ({ seats: winners.map((winner, index) => ({ winner, here: index === 0 })) });

test("a match with no winner is a draw between two, but a loss for somebody who played alone", () => {
  assert.equal(isLost(ended(false, false)), false);
  assert.equal(isLost(ended(false, true)), true);
  assert.equal(isLost(ended(false)), true);
  assert.equal(isLost(ended(true)), false);
  assert.equal(isLost({ ...ended(false), score: 0 }), false);
});
