// Finding games by the words that somebody types.
import type { Card } from "../../base/wire";

/** Words that share this many first letters may be forms of one word. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 2;

/** The cards that have every word of the query. Those that have them in their names come first. */
export function search(cards: Card[], query: string, nameOfCategory: (card: Card) => string): Card[] {
  const wanted = wordsIn(query);
  const hasAll = (text: string) => {
    const words = wordsIn(text);
    return wanted.every((typed) => words.some((word) => matches(typed, word)));
  };
  // The second test finds a name that is typed without its spaces or hyphens.
  const isNamed = ({ name }: Card) => hasAll(name) || wordsIn(name).join("").startsWith(wanted.join(""));
  const isDescribed = (card: Card) => hasAll(`${card.name} ${card.id} ${card.description} ${nameOfCategory(card)}`);
  return [...new Set([...cards.filter(isNamed), ...cards.filter(isDescribed)])];
}

/** Drops all that people type differently: case, accents, apostrophes, ґ for г, and ł for l. */
function wordsIn(text: string): string[] {
  const plain = text
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("ґ", "г")
    .replaceAll("ł", "l");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether the word begins with what was typed, or seems to differ from it only in its ending. */
function matches(typed: string, word: string): boolean {
  const stem = Math.max(SHORTEST_STEM, Math.min(typed.length, word.length) - LONGEST_ENDING);
  return word.startsWith(typed.slice(0, stem));
}
