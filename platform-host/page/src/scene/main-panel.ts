import { useEffect, useRef, useState } from "preact/hooks";
import type { Panel } from "../base/wire";
import { doubleTapPause } from "../inputs/double-tap";

/** Enough to see what a move did before its paper makes way. */
const switchDelay = () => 2 * doubleTapPause();

/**
 * The panel that is shown large: the one last played on or chosen, and for an onlooker the one that last changed.
 * @param target the id of the panel that a move is asked for on
 */
export function useMainPanel(panels: Panel[], target: string): [Panel | undefined, (id: string) => void] {
  const [chosen, setChosen] = useState(target);
  useEffect(() => {
    if (!target) return;
    const timer = setTimeout(() => setChosen(target), chosen ? switchDelay() : 0);
    return () => clearTimeout(timer);
  }, [target]);

  const seen = useRef({ drawn: [] as string[], lastChanged: "" }).current;
  const drawn = panels.map((panel) => `${panel.id} ${(panel.type === "list" ? panel.lines : panel.marks).length}`);
  seen.lastChanged = panels.find((_, index) => drawn[index] !== seen.drawn[index])?.id ?? seen.lastChanged;
  seen.drawn = drawn;

  return [panels.find((panel) => panel.id === (chosen || target || seen.lastChanged)) ?? panels[0], setChosen];
}
