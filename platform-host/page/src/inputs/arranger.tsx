import { useRef, useState } from "preact/hooks";
import { ARROWS, isPress, placeOf } from "../base/events";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import type { Cell, GridPanel, PiecesInput, Prompt } from "../base/wire";
import { t } from "../base/words";
import { areaOf, columnsOf, includes, nameOf, SIDE, shifted } from "../paper/grid/cells";
import { MarkView } from "../paper/grid/mark";
import type { MarkedPiece } from "../paper/grid/marked-pieces";
import { ZoomableGrid } from "../paper/grid/zoomable-grid";
import { useKeptFocus } from "./kept-focus";
import { useLayout } from "./layout";
import { InTray } from "./tray";

type ArrangerProps = {
  panel: GridPanel;
  prompt: Prompt;
  input: PiecesInput;
  pen: Pen;
};

/** Pieces that are dealt at random and then dragged, tapped into place or moved by keys, and turned. */
export function Arranger({ panel, prompt, input, pen }: ArrangerProps) {
  const { grid } = panel;
  const layout = useLayout(grid, prompt.verb, input, pen);
  const { pieces } = layout;
  useKeptFocus();
  const [chosen, setChosen] = useState(-1);
  const drag = useRef<{ from: Cell; cells: Cell[]; moved: boolean; wasChosen: boolean } | null>(null);
  const clashing = pieces.some((_, index) => layout.clashes(index));
  const everyCell = Array.from({ length: grid.height }, (_, row) =>
    columnsOf(grid).map((column) => [column, row] as Cell),
  ).flat();

  const grab = (index: number, event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { from: cellUnder(event), cells: pieces[index].cells, moved: false, wasChosen: chosen === index };
    setChosen(index);
  };
  const pull = (index: number, event: PointerEvent) => {
    if (!drag.current) return;
    const { from, cells } = drag.current;
    const to = cellUnder(event);
    drag.current.moved ||= !includes([from], to);
    layout.put(index, shifted(cells, to[0] - from[0], to[1] - from[1]));
  };
  const release = (index: number, event: PointerEvent) => {
    if (event.type === "pointerup" && drag.current?.wasChosen && !drag.current.moved) layout.turn(index);
    drag.current = null;
  };
  // Not on click: after a tap has turned a piece, its click lands on the cell that the piece has just left.
  const sendChosenHere = (event: PointerEvent) => {
    if (chosen < 0) return;
    const [column, row] = cellUnder(event);
    const { cells } = pieces[chosen];
    layout.put(chosen, shifted(cells, column - cells[0][0], row - cells[0][1]));
  };
  const steer = (index: number, event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (step) layout.put(index, shifted(pieces[index].cells, step[0], step[1]));
    else if (isPress(event)) layout.turn(index);
    else return;
    event.preventDefault();
  };

  const namesOf = (cells: Cell[]) => cells.map((cell) => nameOf(grid, cell)).join(" ");
  const described = (index: number) => {
    const { kind, cells, marked } = pieces[index];
    return [
      input.kinds.find(({ id }) => id === kind)?.name,
      t(layout.clashes(index) ? "arrange.piece-clashes" : "arrange.piece", namesOf(cells)),
      marked.length > 0 && t("arrange.marked", namesOf(marked.map((at) => cells[at]))),
    ]
      .filter(Boolean)
      .join(". ");
  };
  const pieceView = ({ cells, marked }: MarkedPiece, index: number) => {
    const clashes = layout.clashes(index);
    const on =
      <E,>(handle: (index: number, event: E) => void) =>
      (event: E) =>
        handle(index, event);
    return (
      <g
        key={index}
        class={`piece ${index === chosen ? "chosen" : ""}`}
        role="application"
        tabindex={0}
        data-drags
        data-cells={namesOf(cells)}
        aria-label={described(index)}
        onFocus={() => setChosen(index)}
        onKeyDown={on(steer)}
        onPointerDown={on(grab)}
        onPointerMove={on(pull)}
        onPointerUp={on(release)}
        onPointerCancel={on(release)}
      >
        <MarkView
          mark={{
            cells,
            figure: { type: "outline", symbol: "", hatched: clashes },
            ink: clashes ? "hit" : "own",
            label: prompt.label,
          }}
        />
        {marked.map((at) => (
          <circle class="solid ink-hit" cx={(cells[at][0] + 0.5) * SIDE} cy={(cells[at][1] + 0.5) * SIDE} r="2.2" />
        ))}
      </g>
    );
  };
  const confirm = () => pen.play(`${prompt.verb} ${layout.written()}`);

  return (
    <>
      <ZoomableGrid panel={panel} chosen={drag.current ? [] : pieces[chosen]?.cells}>
        <g class="arranging">
          {chosen >= 0 && (
            <path class="forbidden" d={areaOf(everyCell.filter((cell) => layout.isForbidden(cell, chosen)))} />
          )}
          <path class="cell" d={areaOf(everyCell)} onPointerUp={sendChosenHere} />
          {pieces.map(pieceView)}
        </g>
      </ZoomableGrid>
      <InTray>
        <button type="button" disabled={chosen < 0} onClick={() => layout.turn(chosen)}>
          <Icon name="turn" />
          <span>{t("arrange.turn")}</span>
        </button>
        {pieces.some((_, index) => layout.canReshape(index)) && (
          <button
            type="button"
            disabled={chosen < 0 || !layout.canReshape(chosen)}
            onClick={() => layout.reshape(chosen)}
          >
            <Icon name="squares" />
            <span>{t("arrange.reshape")}</span>
          </button>
        )}
        {pieces.some((_, index) => layout.canFlip(index)) && (
          <button type="button" disabled={chosen < 0 || !layout.canFlip(chosen)} onClick={() => layout.flip(chosen)}>
            <Icon name="flip" />
            <span>{t("arrange.flip")}</span>
          </button>
        )}
        <button type="button" onClick={layout.deal}>
          <Icon name="dice" />
          <span>{t("match.random")}</span>
        </button>
        <button type="button" class="primary" disabled={pen.busy || clashing || pieces.length === 0} onClick={confirm}>
          <Icon name="tick" />
          <span>{prompt.label}</span>
        </button>
      </InTray>
      <p class={`remark ${clashing ? "obstacle" : "aside"}`} role="status">
        {t(clashing ? "arrange.clash" : "arrange.how")} {!clashing && <span class="for-keys">{t("arrange.keys")}</span>}
      </p>
      <p class="unseen" role="status">
        {pieces[chosen] && described(chosen)}
      </p>
    </>
  );
}

function cellUnder(event: MouseEvent): Cell {
  const { x, y } = placeOf(event);
  return [Math.floor(x / SIDE), Math.floor(y / SIDE)];
}
