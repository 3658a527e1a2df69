// Which games and variants the front page shows, and where.
import type { Card } from "../../base/wire";

export type Wishes = { players?: number; age?: number; minutes?: number };
/** One game with its variants. */
export type Family = { lead: Card; featured: Card[]; others: Card[] };

/** More than these would crowd a game's card, so the rest join its list. */
const MOST_FEATURED = 4;

/** What does not give a figure cannot promise to meet a wish about it. */
function suits({ fewestSeats, mostSeats, age = Infinity, minutes = Infinity }: Card, wishes: Wishes): boolean {
  return (
    (!wishes.players || (fewestSeats <= wishes.players && wishes.players <= mostSeats)) &&
    (!wishes.age || age <= wishes.age) &&
    (!wishes.minutes || minutes <= wishes.minutes)
  );
}

/** A game that does not suit is led by the first of its variants that does. */
export function familiesOf(cards: Card[], wishes: Wishes): Family[] {
  const suiting = cards.filter((card) => suits(card, wishes));
  return [...new Set(suiting.map((card) => card.game))].map((game) => {
    const [lead, ...variants] = suiting.filter((card) => card.game === game);
    const own = variants.filter((card) => card.own && !card.featured);
    const featured = [...variants.filter((card) => card.featured), ...own].slice(0, MOST_FEATURED);
    const others = variants.filter((card) => !featured.includes(card));
    return { lead, featured, others: others.sort((one, other) => Number(other.own) - Number(one.own)) };
  });
}
