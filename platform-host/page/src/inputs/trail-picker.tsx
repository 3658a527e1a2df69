import { useRef } from "preact/hooks";
import { HANDLES_DRAGS, placeOf } from "../base/events";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { Cell, GridPanel, Prompt, TrailInput } from "../base/wire";
import { t } from "../base/words";
import { includes, middleOf, nameOf, readPieces, SIDE } from "../paper/grid/cells";
import { lineThrough } from "../paper/grid/mark";
import { ZoomableGrid } from "../paper/grid/zoomable-grid";
import { CellGrid } from "./cell-grid";
import { useHint } from "./hint";
import { Keys } from "./keys";
import { isWhole, lettered, NO_TRAIL, reaching, shareASide } from "./trail";
import { InTray } from "./tray";

/** How near a cell's middle a sliding finger must come, so that it takes in no cell that it only brushes. */
const REACH = 0.42 * SIDE;

type TrailPickerProps = {
  panel: GridPanel;
  prompt: Prompt;
  input: TrailInput;
  pen: Pen;
};

/** A word is traced by a finger, or cell by cell. Its new letter comes from the keys, before or after. */
export function TrailPicker({ panel, prompt, input, pen }: TrailPickerProps) {
  const { grid } = panel;
  const [kept, setTrail] = useUnsent(prompt.verb, NO_TRAIL);
  const trail = kept.spot && !includes(input.empty, kept.spot) ? NO_TRAIL : kept;
  const { cells, spot, letter } = trail;
  const sliding = useRef(false);

  useHint(prompt.verb, (details) => {
    const [hinted, ...names] = details.split(" ");
    const [at, ...through] = readPieces(grid, names.join(" ")).flat();
    setTrail({ letter: hinted, spot: at, cells: through });
  });

  const reach = (cell: Cell) => setTrail(reaching(trail, cell, input.empty));
  const write = (sign: string) => setTrail(lettered(trail, sign));

  const cellUnder = (event: PointerEvent): Cell | undefined => {
    const { x, y } = placeOf(event);
    const cell: Cell = [Math.floor(x / SIDE), Math.floor(y / SIDE)];
    const [middleX, middleY] = middleOf(cell);
    const isOn = cell[0] >= 0 && cell[0] < grid.width && cell[1] >= 0 && cell[1] < grid.height;
    return isOn && (event.type === "pointerdown" || Math.hypot(x - middleX, y - middleY) <= REACH) ? cell : undefined;
  };
  const pointer = {
    onPointerDown(event: PointerEvent) {
      const cell = cellUnder(event);
      sliding.current = true;
      if (cell) reach(cell);
    },
    onPointerMove(event: PointerEvent) {
      const [cell, last] = [event.buttons > 0 && sliding.current && cellUnder(event), cells.at(-1)];
      if (cell && last && shareASide(last, cell)) reach(cell);
    },
    onPointerCancel() {
      sliding.current = false;
    },
  };
  const type = (event: KeyboardEvent) => {
    const sign = event.key.toUpperCase();
    if (event.key === "Backspace") setTrail({ ...trail, cells: cells.slice(0, -1) });
    else if (sign.length === 1 && input.alphabet.includes(sign) && !event.ctrlKey && !event.metaKey) write(sign);
  };

  const letterIn = (cell: Cell) => {
    const figure = panel.marks.find((mark) => mark.figure.type === "writing" && includes(mark.cells, cell))?.figure;
    return figure?.type === "writing" ? figure.symbol : letter || "_";
  };
  const play = () =>
    spot && pen.play(`${prompt.verb} ${letter} ${[spot, ...cells].map((cell) => nameOf(grid, cell)).join(" ")}`);
  const word = cells.map(letterIn).join("");

  return (
    <>
      <ZoomableGrid panel={panel}>
        <g class="traced" aria-hidden="true">
          {cells.length > 0 && <path d={lineThrough([cells[0], ...cells])} />}
          {spot && (
            <text x={middleOf(spot)[0]} y={middleOf(spot)[1]}>
              {letter || "?"}
            </text>
          )}
        </g>
        <g data-drags {...pointer} {...HANDLES_DRAGS} onKeyDown={type}>
          <CellGrid panel={panel} open={input.empty} selected={cells} busy={pen.busy} onPick={reach} />
        </g>
      </ZoomableGrid>
      <InTray>
        <Keys keys={input.alphabet} chosen={letter} onPress={write} />
        <button type="button" disabled={!spot && cells.length === 0} onClick={() => setTrail(NO_TRAIL)}>
          <Icon name="undo" />
          <span>{t("match.rub-out")}</span>
        </button>
        <button type="button" class="primary" disabled={pen.busy || !isWhole(trail)} onClick={play}>
          <Icon name="tick" />
          <span aria-live="polite">{word || prompt.label}</span>
        </button>
      </InTray>
    </>
  );
}
