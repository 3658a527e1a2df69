// Who plays in each seat. Seats are counted from 0 here.

import type { Card, Player } from "../../base/wire";

export const KINDS = ["human", "friend", "computer"] as const;
export const LEVELS = ["gentle", "easy", "normal", "hard"] as const;

export type Kind = (typeof KINDS)[number];
export type Level = (typeof LEVELS)[number];

export type Seat = {
  kind: Kind;
  /** Whether somebody chose the kind. Otherwise it is a default, which a name or an invitation may replace. */
  chosen?: boolean;
  /** The remembered person who sits here. */
  name?: string;
};

const SMALL_CHILD_AGE = 4;

export const defaultLevel = ({ forChildren, age = Infinity }: Pick<Card, "forChildren" | "age">): Level =>
  forChildren || age <= SMALL_CHILD_AGE ? "gentle" : "normal";

const defaultSeat = (index: number): Seat => ({ kind: index === 0 ? "human" : "computer" });

/** Cuts the seats down to this many, or adds default ones: a person first, and then the computer. */
export const resized = (seats: Seat[], count: number): Seat[] =>
  Array.from({ length: count }, (_, index) => seats[index] ?? defaultSeat(index));

/** The new seat is of the same kind as the last opponent's. */
export const withSeatAdded = (seats: Seat[]): Seat[] => [...seats, { kind: seats.slice(1).at(-1)?.kind ?? "computer" }];

/** If only one seat is left, it goes to a person, who plays alone. */
export function withSeatRemoved(seats: Seat[], index: number): Seat[] {
  const left = seats.filter((_, other) => other !== index);
  return left.length === 1 && left[0].kind !== "human" ? [defaultSeat(0)] : left;
}

/**
 * Seats a person in the first nameless seat for a person, or else in the first that still has its default.
 * If there is neither, they get a new seat, or the last one when the game has no room for more.
 */
export function withPerson(seats: Seat[], name: string, mostSeats: number): Seat[] {
  const free = seats.find((seat) => seat.kind === "human" && !seat.name) ?? seats.find((seat) => !seat.chosen);
  const index = free ? seats.indexOf(free) : Math.min(seats.length, mostSeats - 1);
  return [...seats.slice(0, index), { kind: "human", chosen: true, name }, ...seats.slice(index + 1)];
}

export const withoutPerson = (seats: Seat[], name: string): Seat[] =>
  seats.map((seat, index) => (seat.name === name ? defaultSeat(index) : seat));

/** The seats that "Invite a friend" starts with. Choices are kept, as long as that leaves a seat for a friend. */
export function withFriends(seats: Seat[]): Seat[] {
  const isFriend = (seat: Seat) => seat.kind === "friend";
  if (seats.some(isFriend)) return seats;
  const filled = seats.map((seat, index): Seat => (index === 0 || seat.chosen ? seat : { kind: "friend" }));
  return filled.some(isFriend) ? filled : seats.with(1, { kind: "friend" });
}

/** The seats as the server takes them. */
export const playersOf = (seats: Seat[], level: Level): Player[] =>
  seats.map(({ kind }): Player => (kind === "computer" ? `bot:${level}` : kind));
