import type { Card } from "../../base/wire";
import type { Category } from "./families";

const SMALL_CHILDS_AGE = 5;
const FEW_MINUTES = 5;

/** A game that gives no age or length cannot promise to suit a child or a short break. */
export const OCCASIONS = {
  any: () => true,
  alone: ({ fewestSeats }: Card) => fewestSeats === 1,
  group: ({ mostSeats }: Card) => mostSeats > 2,
  child: ({ forChildren, age = Infinity }: Card) => forChildren || age <= SMALL_CHILDS_AGE,
  quick: ({ minutes = Infinity }: Card) => minutes <= FEW_MINUTES,
};

export type Filter = { query: string; category: Category | null; occasion: keyof typeof OCCASIONS };

export const NO_FILTER: Filter = { query: "", category: null, occasion: "any" };

export const isSet = ({ query, category, occasion }: Filter) => Boolean(query.trim() || category || occasion !== "any");

export const suiting = (cards: Card[], { category, occasion }: Filter) =>
  cards.filter((card) => (!category || card.category === category) && OCCASIONS[occasion](card));
