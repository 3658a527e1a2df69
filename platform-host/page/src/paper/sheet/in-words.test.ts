import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesIn, speak } from "../../testing/browser";
import { markInWords, penInWords, roughPlace } from "./in-words";

const disc = (x, y, diameter, ink, label) => ({ shapes: [{ type: "disc", centre: { x, y }, diameter }], ink, label });
const tank = disc(250, 50, 20, "enemy", "танк");
const panel = {
  rotation: 0,
  width: 297,
  height: 210,
  creased: true,
  marks: [tank],
  rosters: [{ ink: "enemy", title: "Оля" }],
};

for (const language of ["en", "uk"]) {
  test(`the pen's rough places have the words that the folded games give their marks (${language})`, () => {
    speak(language);
    const pattern = messagesIn(
      `../../../../plugins/folded-sheet/src/main/resources/arkush/messages_${language}.properties`,
    )["folded-sheet.roughly"];
    const chosen = (picks) =>
      pattern.replace(
        /\{(\d), select,((?: \w+ \{[^}]*\})+)\}/g,
        (_, index, cases) => [...cases.matchAll(/\{(.*?)\}/g)][picks[index]][1],
      );
    for (const [half, side] of [-1, 1].entries()) {
      for (const across of [0, 1, 2]) {
        for (const down of [0, 1, 2]) {
          assert.equal(
            roughPlace({ x: 148.5 + side * (across + 0.5) * 49.5, y: (down + 0.5) * 70 }, panel),
            chosen([half, across, down]),
          );
        }
      }
    }
  });
}

for (const [rotation, own, enemy, side] of [
  [-90, "lower half, far from the fold, on the left", "upper half, far from the fold, on the left", "left"],
  [90, "upper half, far from the fold, on the right", "lower half, far from the fold, on the right", "right"],
]) {
  test(`on a sheet rotated by ${rotation}°, the pen's words and the game's labels are true to the screen`, () => {
    speak("en");
    const knight = disc(250, 50, 40, "enemy", "knight: right half, far from the fold, at the top");
    const shown = { ...panel, marks: [knight], rosters: [], rotation };
    assert.deepEqual(penInWords({ x: 47, y: 35 }, {}, shown), [own, `Opposite the ${side} end of knight: ${enemy}`]);
    assert.equal(
      markInWords(disc(250, 20, 3, "own", "print"), shown),
      `print. Close by is knight: ${enemy}. This spot is just as far from the fold, and further ${side}`,
    );
  });
}

test("aiming is told in Ukrainian sentences", () => {
  speak("uk");
  assert.deepEqual(penInWords({ x: 47, y: 50 }, {}, panel), [
    "ліва половина, далеко від згину, угорі",
    "Навпроти — Оля, танк",
  ]);
  assert.equal(
    markInWords(disc(225, 50, 3, "own", "відбиток"), panel),
    "відбиток. Поруч — Оля, танк. Це місце значно ближче до згину і на тій самій лінії",
  );
});
