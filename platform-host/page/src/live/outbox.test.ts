import assert from "node:assert/strict";
import { test } from "node:test";
import "../testing/browser";
import { deliver, waitingIn } from "./outbox";

const [place, ready] = ["place tank 40 40", "ready"].map((move, movesMade) => ({ id: move, seat: 1, move, movesMade }));
const never = new Promise(() => {});

test("moves are kept for their match until each is answered", async () => {
  deliver("offline", [place, ready], () => never);
  deliver("half-way", [place, ready], async (move) => move === place || never);
  assert.equal(await deliver("online", [place, ready], async () => true), true);

  assert.deepEqual(["offline", "half-way", "online"].map(waitingIn), [[place, ready], [ready], []]);
});

test("after a refusal the rest is neither sent nor kept", async () => {
  const sent = [];
  const refuse = async (move) => {
    sent.push(move);
    throw new Error("Too close.");
  };

  await assert.rejects(deliver("refused", [place, ready], refuse), /Too close/);
  assert.deepEqual([sent, waitingIn("refused")], [[place], []]);
});
