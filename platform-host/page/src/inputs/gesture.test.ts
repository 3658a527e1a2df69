import assert from "node:assert/strict";
import { test } from "node:test";
import { speak } from "../testing/browser";
import { continued, meaningOf, moveOf } from "./gesture";

speak("en");

const panel = { width: 297, height: 210, creased: true };
const within = { left: 0, top: 0, right: 148.5, bottom: 210 };
const subject = { id: "k1", name: "knight Arthur", box: { left: 29, top: 30, right: 51, bottom: 85 } };
const reaching = (verb, length, who = subject) => ({
  verb,
  input: { within, subject: who, reach: { centre: { x: 40, y: 40 }, diameter: 2 * length + 0.02 } },
});
const [aim, step, comradesAim] = [reaching("strike", 60), reaching("move", 20), reaching("strike", 60, { id: "k2" })];

/** What a hand means that goes through these places, while a comrade's attack is asked for. */
function along(unit, ...xs) {
  const points = xs.map((x) => ({ x, y: 40 }));
  const begun = { from: points[0], to: points[0], dragged: false, active: comradesAim, units: [{ subject, ...unit }] };
  const { marks = [], chooses, slip } = meaningOf(points.reduce(continued, begun), panel);
  return [...marks.map(moveOf), chooses && `chooses ${chooses}`, slip?.reason].filter(Boolean).join("; ");
}

test("a dragged soldier stops at the end of his step, and pulled further aims from there", () => {
  assert.equal(along({ aim, step }, 45, 55), "move k1 50 40");
  assert.equal(along({ aim, step }, 45, 85), "move k1 60 40");
  assert.equal(along({ aim, step }, 45, 95, 140), "move k1 60 40; strike k1 120 40");
  assert.equal(along({ step }, 45, 140), "move k1 60 40");
});

test("he may be dragged by an arm, and one who is put back has not moved", () => {
  assert.equal(along({ aim, step }, 55, 65), "move k1 50 40");
  assert.equal(along({ aim, step }, 55), "strike k2 55 40");
  assert.equal(along({ aim, step }, 45, 60, 46), "");
});

test("dragging a soldier who cannot move gives the reason, and nobody's attack", () => {
  assert.equal(along({ aim, whyNoStep: "Lame." }, 45, 70), "Lame.");
  assert.equal(along({ whyNoStep: "Too late.", whyNoAim: "Has attacked." }, 45, 70), "Too late.");
});

test("a subject of a kind that never moves is aimed by dragging", () => {
  assert.equal(along({ aim }, 45, 70), "strike k1 70 40");
});

test("a tap on a soldier chooses him or says why not, and never attacks", () => {
  assert.equal(along({ aim, step }, 45), "chooses k1");
  assert.match(along({ aim, step, chosen: true }, 45), /already chosen knight Arthur/);
  assert.equal(along({ step, whyNoAim: "Unarmed." }, 45), "chooses k1; Unarmed.");
  assert.equal(along({ whyNoStep: "Too late.", whyNoAim: "Has attacked." }, 45), "Has attacked.");
});

test("a tap on a soldier offers the attack at that spot, if it is within reach", () => {
  const offered = (active) => {
    const at = { x: 45, y: 40 };
    const { covered } = meaningOf({ from: at, to: at, dragged: false, active, units: [{ subject, aim }] }, panel);
    return covered && moveOf(covered);
  };
  assert.equal(offered(comradesAim), "strike k2 45 40");
  assert.equal(offered(reaching("strike", 4, { id: "k2" })), undefined);
  assert.equal(offered({ ...step, input: { ...step.input, carries: true } }), undefined);
});

test("a place under a soldier is aimed at by sliding there", () => {
  assert.equal(along({ aim, step }, 70, 45), "strike k2 45 40");
});

test("a touch that never comes near the reach is a slip, and a drag out of it stops at the limit", () => {
  assert.match(along({}, 200), /^Draw on your own half/);
  assert.match(along({}, 130), /^That is too far/);
  assert.match(along({}, 130, 140), /^That is too far/);
  assert.equal(along({}, 105), "strike k2 100 40");
  assert.equal(along({}, 70, 200), "strike k2 100 40");
});
