import { useContext, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events";
import type { Pen } from "../base/types";
import type { Cell, EdgesInput, GridPanel, Prompt } from "../base/wire";
import { t } from "../base/words";
import { includes, nameOf, readPieces, SIDE } from "../paper/grid/cells";
import { ZoomableGrid } from "../paper/grid/zoomable-grid";
import { Hint } from "./hint";

const middleOf = ([from, to]: Cell[]): Cell => [((from[0] + to[0] + 1) / 2) * SIDE, ((from[1] + to[1] + 1) / 2) * SIDE];

type EdgePickerProps = {
  panel: GridPanel;
  prompt?: Prompt;
  input?: EdgesInput;
  pen: Pen;
};

/**
 * A grid on which one of the open edges between two cells can be picked. Each is a diamond, so that together they leave
 * a finger nowhere to miss.
 */
export function EdgePicker({ panel, prompt, input, pen }: EdgePickerProps) {
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const edges = input?.among ?? [];
  const middles = edges.map(middleOf);
  const nearest = (from: Cell, among: Cell[]): Cell | undefined =>
    [...among].sort(
      (one, other) =>
        Math.hypot(one[0] - from[0], one[1] - from[1]) - Math.hypot(other[0] - from[0], other[1] - from[1]),
    )[0];
  const here = nearest(cursor, middles) ?? cursor;
  const current = middles.indexOf(here);
  const nameOfEdge = (edge: Cell[]) => edge.map((cell) => nameOf(panel.grid, cell)).join(":");
  const draw = (index: number) => {
    if (pen.busy) return;
    setCursor(middles[index]);
    pen.play(`${prompt?.verb} ${nameOfEdge(edges[index])}`);
  };

  const steer = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (way) {
      const ahead = middles.filter(([x, y]) => (x - here[0]) * way[0] + (y - here[1]) * way[1] > 0);
      // Measured from a little way ahead and to one side, so that no two edges tie and every one can be reached.
      setCursor(nearest([here[0] + way[0] + way[1], here[1] + way[1] - way[0]], ahead) ?? here);
    } else if (isPress(event)) draw(current);
    else return;
    event.preventDefault();
  };

  const hint = useContext(Hint);
  const hinted = hint && hint.verb === prompt?.verb ? readPieces(panel.grid, hint.details).flat() : [];
  const standsOut = (edge: Cell[], index: number): boolean =>
    pen.busy ? index === current : edge.every((cell) => includes(hinted, cell));
  const half = SIDE / 2;
  return (
    <>
      <ZoomableGrid panel={panel} chosen={hinted}>
        <g
          class="edges"
          role="listbox"
          tabindex={0}
          aria-label={panel.title}
          aria-busy={pen.busy || edges.length === 0}
          aria-activedescendant={edges.length > 0 ? `edge-${current}` : undefined}
          onKeyDown={edges.length > 0 ? steer : undefined}
        >
          {edges.map((edge, index) => (
            <g
              key={String(edge)}
              id={`edge-${index}`}
              class={`edge ${standsOut(edge, index) ? "chosen" : ""}`}
              role="option"
              aria-selected={index === current}
              aria-label={t("match.edge", nameOfEdge(edge))}
              onClick={() => draw(index)}
            >
              <path
                class="cell"
                d={`M${middles[index][0] - half} ${middles[index][1]}l${half} ${-half}l${half} ${half}l${-half} ${half}z`}
              />
              <path class="stroke" d={`M${edge.map(([x, y]) => `${x * SIDE + half} ${y * SIDE + half}`).join("L")}`} />
            </g>
          ))}
        </g>
      </ZoomableGrid>
      <ul class="unseen" aria-label={t("match.marks")}>
        {panel.marks
          .filter((mark) => mark.figure.type !== "pin")
          .map((mark) => (
            <li>
              {mark.label}: {nameOfEdge(mark.cells)}
            </li>
          ))}
      </ul>
    </>
  );
}
