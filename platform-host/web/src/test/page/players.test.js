import assert from "node:assert/strict";
import { test } from "node:test";
import { inviting } from "../../main/resources/org/arkush/web/page/screens/setup/players.js";

test("inviting keeps what was chosen, and gives friends the seats that were not", () => {
  assert.deepEqual(inviting(["human", "bot:normal", "friend"], { 2: "friend" }), ["human", "bot:normal", "friend"]);
  assert.deepEqual(inviting(["human", "bot:hard", "bot:normal"], { 1: "bot:hard" }), ["human", "bot:hard", "friend"]);
  assert.deepEqual(inviting(["human", "bot:normal", "bot:normal"], {}), ["human", "friend", "friend"]);
  assert.deepEqual(inviting(["human", "bot:hard"], { 1: "bot:hard" }), ["human", "friend"]);
});
