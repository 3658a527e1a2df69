import { useContext, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useMedia } from "../base/room.js";
import { useUnsent } from "../base/unsent.js";
import { t } from "../base/words.js";
import { useLook } from "../look/look.js";
import { includes, isBeside, middleOf, nameOf, readPieces, SIDE } from "../paper/grid/cells.js";
import { lineThrough } from "../paper/grid/mark.js";
import { FINGERTIP, FINGERTIP_AT_AN_END, ZoomableGrid } from "../paper/grid/zoomable-grid.js";
import { CellGrid } from "./cell-grid.js";
import { useDoubleTap } from "./double-tap.js";
import { useHint } from "./hint.js";
import { Lesson } from "./lesson.js";
import { meantBy, mostCentral } from "./meant-cell.js";
import { InTray } from "./tray.js";

/** @import { Cell, GridPanel, Pen, Prompt } from "../base/types.js" */

/**
 * A grid whose cells are picked if a prompt asks for cells. One cell in plain sight is played at once; anything more is
 * gathered and then confirmed, and so is a cell too small for the finger that chose it.
 * @param {{panel: GridPanel, prompt?: Prompt, pen: Pen}} props
 */
export function CellPicker({ panel, prompt, pen }) {
  const { grid } = panel;
  const input = prompt?.input.type === "cells" ? prompt.input : undefined;
  const { among = [], words = [], origin } = input ?? {};
  const [kept, setPicked] = useUnsent(prompt?.verb ?? "", /** @type {Cell[]} */ ([]), (details) =>
    readPieces(grid, details).flat(),
  );
  const [lastWord, setWord] = useState("");
  const word = words.includes(lastWord) ? lastWord : words[0];
  const picked = kept.filter((cell) => includes(among, cell));
  const alwaysGathers = input !== undefined && (input.count > 1 || prompt?.secret);
  const gathers = alwaysGathers || (picked.length > 0 && !pen.busy);
  const learning = useContext(Lesson) !== "";
  const { forChildren } = useLook();
  const pointedAt =
    input &&
    !origin &&
    !gathers &&
    !pen.busy &&
    (learning || (forChildren && panel.marks.length === 0)) &&
    mostCentral(among);
  const coarse = useMedia("(pointer: coarse)");
  const isDoubleTap = useDoubleTap(0);

  /** @param {string | null} details */
  const pickAsTold = (details) => {
    if (!details) return;
    const parts = details.split(" ");
    if (word) setWord(parts.shift() ?? "");
    setPicked(readPieces(grid, parts.join(" ")).flat());
  };
  useHint(input && prompt?.verb, pickAsTold);

  /** @param {Cell[]} cells */
  const play = async (cells) => {
    setPicked(cells);
    const accepted = await pen.play(
      [prompt?.verb, word, ...cells.map((cell) => nameOf(grid, cell))].filter(Boolean).join(" "),
    );
    if (!accepted && !alwaysGathers) setPicked([]);
  };

  /** @type {(pressed: Cell, width?: number) => void} */
  const pick = (pressed, width = Infinity) => {
    const unsure = width < (origin ? FINGERTIP_AT_AN_END : FINGERTIP);
    const cell = input && meantBy(input, pressed);
    if (!cell || pen.busy) return;
    if (!alwaysGathers && (!unsure || includes(picked, cell))) {
      if (!isDoubleTap({ x: pressed[0], y: pressed[1] })) play([cell]);
    } else if (includes(picked, cell)) setPicked(picked.filter((other) => !includes([cell], other)));
    else setPicked([...picked, cell].slice(-input.count));
  };

  const pickAtRandom = () => pen.suggest(prompt?.verb ?? "").then(pickAsTold);

  return html`
    <${ZoomableGrid} panel=${panel} chosen=${origin ? [origin, ...among] : picked.slice(-1)} close=${coarse && origin !== undefined}>
      ${origin && html`<${Reach} origin=${origin} ends=${among} picked=${picked} />`}
      <${CellGrid} panel=${panel} open=${among} selected=${gathers || picked.length > 0 ? picked : undefined}
        start=${origin && (among.every((end) => isBeside(end, origin)) ? origin : mostCentral(among))} busy=${pen.busy} onPick=${pick} />
      ${pointedAt && html`<g class="pointing"><${Icon} name="finger" x=${(pointedAt[0] + 0.05) * SIDE} y=${(pointedAt[1] + 0.4) * SIDE} size=${SIDE} /></g>`}
    <//>
    <${InTray}>
      ${words.map((each) => html`<button type="button" key=${each} class="sign" aria-pressed=${each === word} onClick=${() => setWord(each)}>${each}</button>`)}
      ${alwaysGathers && html`<button type="button" onClick=${pickAtRandom}><${Icon} name="dice" /><span>${t("match.random")}</span></button>`}
      ${gathers && html`<button type="button" class="primary" disabled=${pen.busy || picked.length !== input?.count} onClick=${() => play(picked)}><${Icon} name="tick" /><span>${prompt?.label}</span></button>`}
    <//>`;
}

/**
 * The points that a line may be drawn to, and the line itself once one is picked.
 * @param {{origin: Cell, ends: Cell[], picked: Cell[]}} props
 */
function Reach({ origin, ends, picked }) {
  return html`
    <g class="line-ends" aria-hidden="true">
      ${picked.map((end) => html`<path class="dashed" d=${lineThrough([origin, end])} />`)}
      ${ends.map(middleOf).map(([x, y]) => html`<circle cx=${x} cy=${y} r="2.6" />`)}
    </g>`;
}
