import assert from "node:assert/strict";
import { test } from "node:test";
import "../testing/browser";
import { token } from "./identity";

test("storage that is erased under an open page gets the same token back", () => {
  localStorage.setItem("token", "mine");
  assert.equal(token(), "mine");

  localStorage.clear();

  assert.equal(token(), "mine");
  assert.equal(localStorage.getItem("token"), "mine");
});

test("a token that another tab has stored is taken over", () => {
  localStorage.setItem("token", "first");
  token();
  localStorage.setItem("token", "second");
  assert.equal(token(), "second");
});
