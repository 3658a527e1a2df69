import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const listed = (text, pattern) => pattern.exec(text)[1].match(/\w+/g);

const COLOURS = listed(read("../../../web/src/main/resources/org/arkush/web/openapi.yaml"), /Colour:\s+enum: \[(.*)\]/);
const [LIGHT, DARK] = read("desk.css").split("prefers-color-scheme: dark");

function luminance(name, theme) {
  const definition = new RegExp(`--${name}: (?:#(\\w{6})|var\\(--(\\w+)\\))`);
  const [, hex, other] = definition.exec(theme) ?? definition.exec(LIGHT);
  if (other) return luminance(other, theme);
  const [red, green, blue] = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("the page offers the server's colours, and each can be read on light and on dark paper", () => {
  assert.deepEqual(listed(read("../base/people.ts"), /COLOURS.* = \[(.*)\]/), COLOURS);
  for (const theme of [LIGHT, DARK]) {
    for (const colour of COLOURS) {
      const both = [luminance(colour, theme) + 0.05, luminance("paper", theme) + 0.05];
      assert.ok(Math.max(...both) / Math.min(...both) >= 4.5, colour);
    }
  }
});
