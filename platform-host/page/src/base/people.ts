// The people whom this visitor picks from. The server keeps them, so they outlast the browser's storage.

import { useState } from "preact/hooks";
import { get, post, remove } from "./api";
import { useLoaded } from "./requests";
import type { Colour, People, Profile } from "./wire";

/** Each is a variable of the stylesheet. */
export const COLOURS: Colour[] = ["blue", "green", "violet", "brown", "turquoise"];

export const inked = (colour: string | null) => ({ "--ink": `var(--${colour ?? "text"})` });

export function usePeople() {
  const [changed, setChanged] = useState<People | null>(null);
  const loaded = useLoaded(() => get("/api/people"), []);

  function show(answer: People) {
    setChanged(answer);
    return answer.people;
  }

  return {
    all: (changed ?? loaded.value)?.people ?? [],
    remember: async (profile: Profile) => show(await post("/api/people", { body: profile })),
    forget: async (name: string) => show(await remove("/api/people", { query: { name } })),
  };
}
