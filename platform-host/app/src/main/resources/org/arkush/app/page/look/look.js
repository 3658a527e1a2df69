import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Card } from "../types.js" */

/** @type {Card} */
export const PLAIN = {
  id: "",
  kind: "game",
  game: "",
  name: "",
  description: "",
  own: false,
  forChildren: false,
  pictures: {},
  hints: {},
};

/** The card of the game or variant that is being drawn, which says how to show it. */
export const Look = createContext(PLAIN);

export const useLook = () => useContext(Look);
