import { useEffect, useRef, useState } from "preact/hooks";
import type { Panel } from "../base/wire";
import { doubleTapPause } from "../inputs/double-tap";

/** Enough to see what a move did before its paper makes way. */
const switchDelay = () => 2 * doubleTapPause();

/**
 * The panel that is shown large: the one last played on or chosen, and for an onlooker the one that last changed.
 * @param targets the ids of the panels that a move may be made on, with the one that the game offers first
 */
export function useMainPanel(panels: Panel[], targets: string[]): [Panel | undefined, (id: string) => void] {
  const [target = ""] = targets;
  const [chosen, setChosen] = useState(target);
  const lastOffered = useRef("");
  useEffect(() => {
    if (!target) return;
    // Among several panels, the player's own choice stands until the game offers another.
    const stands = target === lastOffered.current && targets.includes(chosen);
    lastOffered.current = target;
    if (stands) return;
    const timer = setTimeout(() => setChosen(target), chosen ? switchDelay() : 0);
    return () => clearTimeout(timer);
  }, [String(targets)]);

  const seen = useRef({ drawn: [] as string[], lastChanged: "" }).current;
  const drawn = panels.map((panel) => `${panel.id} ${(panel.type === "list" ? panel.lines : panel.marks).length}`);
  seen.lastChanged = panels.find((_, index) => drawn[index] !== seen.drawn[index])?.id ?? seen.lastChanged;
  seen.drawn = drawn;

  return [panels.find((panel) => panel.id === (chosen || target || seen.lastChanged)) ?? panels[0], setChosen];
}
