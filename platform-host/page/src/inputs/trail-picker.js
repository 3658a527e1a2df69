import { useRef } from "preact/hooks";
import { keepDrag, placeOf } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useUnsent } from "../base/unsent.js";
import { t } from "../base/words.js";
import { includes, middleOf, nameOf, readPieces, SIDE } from "../paper/grid/cells.js";
import { lineThrough } from "../paper/grid/mark.js";
import { ZoomableGrid } from "../paper/grid/zoomable-grid.js";
import { CellGrid } from "./cell-grid.js";
import { useHint } from "./hint.js";
import { Keys } from "./keys.js";
import { isWhole, lettered, NO_TRAIL, reaching, shareASide } from "./trail.js";
import { InTray } from "./tray.js";

/** @import { Cell, GridPanel, Pen, Prompt, TrailInput } from "../base/types.js" */

/** How near a cell's middle a sliding finger must come, so that it takes in no cell that it only brushes. */
const REACH = 0.42 * SIDE;

/**
 * A word is traced by a finger, or cell by cell. Its new letter comes from the keys, before or after.
 * @param {{panel: GridPanel, prompt: Prompt, input: TrailInput, pen: Pen}} props
 */
export function TrailPicker({ panel, prompt, input, pen }) {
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

  /** @param {Cell} cell */
  const reach = (cell) => setTrail(reaching(trail, cell, input.empty));
  /** @param {string} sign */
  const write = (sign) => setTrail(lettered(trail, sign));

  /** @type {(event: PointerEvent) => Cell | undefined} */
  const cellUnder = (event) => {
    const { x, y } = placeOf(event);
    /** @type {Cell} */
    const cell = [Math.floor(x / SIDE), Math.floor(y / SIDE)];
    const [middleX, middleY] = middleOf(cell);
    const isOn = cell[0] >= 0 && cell[0] < grid.width && cell[1] >= 0 && cell[1] < grid.height;
    return isOn && (event.type === "pointerdown" || Math.hypot(x - middleX, y - middleY) <= REACH) ? cell : undefined;
  };
  const pointer = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      const cell = cellUnder(event);
      sliding.current = true;
      if (cell) reach(cell);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const [cell, last] = [event.buttons > 0 && sliding.current && cellUnder(event), cells.at(-1)];
      if (cell && last && shareASide(last, cell)) reach(cell);
    },
    onPointerCancel() {
      sliding.current = false;
    },
  };
  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const sign = event.key.toUpperCase();
    if (event.key === "Backspace") setTrail({ ...trail, cells: cells.slice(0, -1) });
    else if (sign.length === 1 && input.alphabet.includes(sign) && !event.ctrlKey && !event.metaKey) write(sign);
  };

  /** @param {Cell} cell */
  const letterIn = (cell) => {
    const figure = panel.marks.find((mark) => mark.figure.type === "writing" && includes(mark.cells, cell))?.figure;
    return figure?.type === "writing" ? figure.symbol : letter || "_";
  };
  const play = () =>
    spot && pen.play(`${prompt.verb} ${letter} ${[spot, ...cells].map((cell) => nameOf(grid, cell)).join(" ")}`);
  const word = cells.map(letterIn).join("");

  return html`
    <${ZoomableGrid} panel=${panel}>
      <g class="traced" aria-hidden="true">
        ${cells.length > 0 && html`<path d=${lineThrough([cells[0], ...cells])} />`}
        ${spot && html`<text x=${middleOf(spot)[0]} y=${middleOf(spot)[1]}>${letter || "?"}</text>`}
      </g>
      <g data-drags ...${pointer} ontouchmove=${keepDrag} onKeyDown=${type}>
        <${CellGrid} panel=${panel} open=${input.empty} selected=${cells} busy=${pen.busy} onPick=${reach} />
      </g>
    <//>
    <${InTray}>
      <${Keys} keys=${input.alphabet} chosen=${letter} onPress=${write} />
      <button type="button" disabled=${!spot && cells.length === 0} onClick=${() => setTrail(NO_TRAIL)}><${Icon} name="undo" /><span>${t("match.rub-out")}</span></button>
      <button type="button" class="primary" disabled=${pen.busy || !isWhole(trail)} onClick=${play}><${Icon} name="tick" /><span aria-live="polite">${word || prompt.label}</span></button>
    <//>`;
}
