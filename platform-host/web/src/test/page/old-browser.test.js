import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const script = readFileSync(
  new URL("../../main/resources/org/arkush/web/page/old-browser.js", import.meta.url),
  "utf8",
);

/** Whether the notice shows in a browser that has everything but this. */
function isToldWithout(feature) {
  let told = false;
  const notice = {
    removeAttribute() {
      told = true;
    },
  };
  runInNewContext(`delete Array.prototype[${JSON.stringify(feature)}]; ${script}`, {
    CSS: { supports: (condition) => !condition.includes(feature) },
    document: { getElementsByClassName: () => [notice] },
  });
  return told;
}

test("a browser is told that it is too old if it lacks what the page uses, and only then", () => {
  const features = [":has", "dvh", "cqw", "color-mix", "with"];
  assert.deepEqual(features.filter(isToldWithout), features);
  assert.equal(isToldWithout("importmap"), false);
});
