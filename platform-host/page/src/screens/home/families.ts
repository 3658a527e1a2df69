// Which games and variants the front page shows, and where.
import type { Card } from "../../base/wire";

export type Category = Card["category"];
/** One game with its variants. */
export type Family = { lead: Card; featured: Card[]; others: Card[] };
/** A row of the overview. `total` counts every game and variant of its kind, shown there or not. */
type Row = { category: Category; cards: Card[]; total: number };

/** More than these would crowd a game's card, so the rest join its list. */
const MOST_FEATURED = 4;
/** As many as a small phone shows without scrolling. */
const MOST_STARTERS = 6;

/** A game that is not among the cards is led by the first of its variants that is. */
export function familiesOf(cards: Card[]): Family[] {
  return [...new Set(cards.map((card) => card.game))].map((game) => {
    const [lead, ...variants] = cards.filter((card) => card.game === game);
    const own = variants.filter((card) => card.own && !card.featured);
    const featured = [...variants.filter((card) => card.featured), ...own].slice(0, MOST_FEATURED);
    const others = variants.filter((card) => !featured.includes(card));
    return { lead, featured, others: others.sort((one, other) => Number(other.own) - Number(one.own)) };
  });
}

/** The kinds that these cards are of, in the cards' order, but with "other" last. */
export function categoriesOf(cards: Card[]): Category[] {
  const categories = [...new Set(cards.map((card) => card.category))];
  return categories.sort((one, other) => Number(one === "other") - Number(other === "other"));
}

/** What to start with. If too many are featured, a variant gives up its place before a game does. */
export function startersOf(cards: Card[]): Card[] {
  const featured = cards.filter((card) => card.featured);
  const gamesFirst = [...featured].sort((one, other) => Number(other.kind === "game") - Number(one.kind === "game"));
  return featured.filter((card) => gamesFirst.indexOf(card) < MOST_STARTERS);
}

/** A row for each kind, with the games and the featured or own variants that are not among the starters. */
export function rowsOf(cards: Card[]): Row[] {
  const starters = startersOf(cards);
  return categoriesOf(cards)
    .map((category) => {
      const all = cards.filter((card) => card.category === category);
      const inSight = familiesOf(all).flatMap(({ lead, featured }) => [lead, ...featured]);
      return { category, cards: inSight.filter((card) => !starters.includes(card)), total: all.length };
    })
    .filter((row) => row.cards.length > 0);
}
