import assert from "node:assert/strict";
import { test } from "node:test";
import { freeName, personCalled } from "./namesakes";

const people = ["Мар'яна", "Sasha", "sasha 2"].map((name) => ({ name, colour: "blue" }));

test("a name is known in any case and with any apostrophe", () => {
  assert.equal(personCalled(" мар’яна ", people), people[0]);
  assert.equal(personCalled("Маряна", people), undefined);
});

test("a namesake gets the first number that is free", () => {
  assert.equal(freeName("Мар'яна", people), "Мар'яна 2");
  assert.equal(freeName("Sasha", people), "Sasha 3");
});
