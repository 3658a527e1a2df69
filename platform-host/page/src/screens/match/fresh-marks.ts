import { useMemo, useRef } from "preact/hooks";
import type { GridMark, Panel, Screen } from "../../base/wire";
import { identityOf } from "../../paper/grid/mark";

const MOST_KEPT = 200;

const isAPlay = ({ figure, ink }: GridMark) => ink !== "hint" && ["doodle", "writing", "link"].includes(figure.type);

/** The screen's panels, with those marks called fresh that the recent news tells of. */
export function useFreshMarks(screen: Screen): Panel[] {
  /** The panels as they were at each length of the history. */
  const past = useRef<Map<number, Panel[]>>(new Map()).current;
  return useMemo(() => {
    const since = screen.history.length - screen.recent;
    past.set(screen.history.length, screen.panels);
    if (past.size > MOST_KEPT) past.delete(Math.min(...past.keys()));
    const before = past.get([...past.keys()].findLast((told) => told <= since) ?? Math.min(...past.keys())) ?? [];
    return screen.panels.map((panel) => {
      const earlier = before.find(({ id }) => id === panel.id);
      if (panel.type !== "grid" || earlier?.type !== "grid" || screen.over) return panel;
      const old = new Set(earlier.marks.map(identityOf));
      const marks = panel.marks.map((mark) =>
        isAPlay(mark) && !old.has(identityOf(mark)) ? { ...mark, fresh: true } : mark,
      );
      return { ...panel, marks };
    });
  }, [screen]);
}
