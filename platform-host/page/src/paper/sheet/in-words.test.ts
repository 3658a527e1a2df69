import assert from "node:assert/strict";
import { test } from "node:test";
import { messagesIn, speak } from "../../testing/browser";
import { markInWords, penInWords, roughPlace } from "./in-words";

const disc = (x, y, diameter, ink, label) => ({ shapes: [{ type: "disc", centre: { x, y }, diameter }], ink, label });
const tank = disc(250, 50, 20, "enemy", "танк");
const panel = { width: 297, height: 210, creased: true, marks: [tank], rosters: [{ ink: "enemy", title: "Оля" }] };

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

test("aiming is told in Ukrainian sentences", () => {
  speak("uk");
  assert.deepEqual(penInWords({ x: 47, y: 50 }, {}, panel), [
    "ліва половина, далеко від згину, угорі",
    "На тій самій висоті — Оля, танк",
  ]);
  assert.equal(
    markInWords(disc(225, 50, 3, "own", "відбиток"), panel),
    "відбиток. Поруч — Оля, танк. Порівняно з цим: значно ближче до згину, на тій самій висоті",
  );
});
