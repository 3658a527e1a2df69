import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PAGE = fileURLToPath(new URL("./", import.meta.url));

/** The folders that each folder imports code or types from. */
const uses = new Map();
for (const file of readdirSync(PAGE, { recursive: true }).filter((name) => /(?<!\.test)\.tsx?$/.test(name))) {
  const folder = dirname(file);
  const imported = [...readFileSync(join(PAGE, file), "utf8").matchAll(/(?:from |import\()"(\.[\w./-]+)"/g)].map(
    ([, path]) => dirname(join(folder, path)),
  );
  uses.set(folder, new Set([...(uses.get(folder) ?? []), ...imported.filter((other) => other !== folder)]));
}

function requireNoWayBack(path) {
  for (const next of uses.get(path.at(-1)) ?? []) {
    assert.ok(!path.includes(next), [...path, next].join(" → "));
    requireNoWayBack([...path, next]);
  }
}

test("no folder of the page is in a cycle", () => {
  assert.ok(uses.get("scene").has("inputs"));
  for (const folder of uses.keys()) requireNoWayBack([folder]);
});

test("the map names every folder of the page", () => {
  const map = readFileSync(new URL("../../../docs/architecture.md", import.meta.url), "utf8");
  assert.deepEqual(
    [...uses.keys()].filter((folder) => folder !== "." && !map.includes(`\`${folder}/\``)),
    [],
  );
});
