import type { ComponentChildren } from "preact";
import { get } from "../../base/api";
import { useLoaded } from "../../base/requests";
import type { Screen } from "../../base/wire";
import { language } from "../../base/words";
import { Look, lookOf, PLAIN } from "../../look/look";
import { useSounds } from "../../sound/cues";

type StageProps = {
  screen?: Screen;
  folding: boolean;
  children: ComponentChildren;
};

/** Gives a match its variant's look and its sounds. */
export function Stage({ screen, folding, children }: StageProps) {
  const library = useLoaded(() => get("/api/games"), [language()]);
  const look = screen ? lookOf(screen, library.value?.games ?? []) : PLAIN;
  useSounds(screen, folding, look.forChildren);

  if (!library.value && !library.failure) return null;
  return (
    <Look.Provider value={look}>
      <div class={`stage ${look.forChildren ? "for-children" : ""}`}>{children}</div>
    </Look.Provider>
  );
}
