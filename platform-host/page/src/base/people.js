// The people whom this visitor picks from. The server keeps them, so they outlast the browser's storage.

import { useState } from "preact/hooks";
import { get, post, send } from "./api.js";
import { useLoaded } from "./requests.js";

/** @typedef {{name: string, colour: string}} Profile */

/** Each is a variable of the stylesheet. */
export const COLOURS = ["blue", "green", "violet", "brown", "turquoise"];

/** @param {string | null} colour */
export const inked = (colour) => ({ "--ink": `var(--${colour ?? "text"})` });

export function usePeople() {
  const [changed, setChanged] = useState(/** @type {{people: Profile[]} | null} */ (null));
  /** @type {{value?: {people: Profile[]}}} */
  const loaded = useLoaded(() => get("people"), []);

  /** @param {{people: Profile[]}} answer */
  function show(answer) {
    setChanged(answer);
    return answer.people;
  }

  return {
    all: (changed ?? loaded.value)?.people ?? [],
    /** @param {Profile} profile */
    remember: async (profile) => show(await post("people", profile)),
    /** @param {string} name */
    forget: async (name) => show(await (await send("DELETE", `people?${new URLSearchParams({ name })}`)).json()),
  };
}
