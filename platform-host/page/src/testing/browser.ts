// As little of a browser as the page's logic needs, for importing before it.
import { readFileSync } from "node:fs";
import { learnWords } from "../base/words";

const stored = new Map();
Object.assign(globalThis, {
  document: { documentElement: {} },
  location: { origin: "http://localhost", hash: "" },
  history: { state: null, replaceState() {} },
  localStorage: {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, value) => stored.set(name, value),
    removeItem: (name) => stored.delete(name),
    clear: () => stored.clear(),
  },
});

export function messagesIn(path) {
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  return Object.fromEntries([...text.matchAll(/^(?:page\.)?(\S+) = (.*)$/gm)].map(([, key, words]) => [key, words]));
}

export function speak(language) {
  const files = ["page", "match-page", "sheet-page"].map(
    (name) => `../../../web/src/main/resources/org/arkush/web/${name}_${language}.properties`,
  );
  learnWords({ language, server: { name: "" }, messages: Object.assign({}, ...files.map(messagesIn)) });
}
