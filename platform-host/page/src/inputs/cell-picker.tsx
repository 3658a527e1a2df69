import { useContext, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import { useMedia } from "../base/media";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { Cell, GridPanel, Prompt } from "../base/wire";
import { t } from "../base/words";
import { useLook } from "../look/look";
import { drawnAt, includes, isBeside, middleOf, nameOf, readPieces, SIDE } from "../paper/grid/cells";
import { lineThrough, MarkView } from "../paper/grid/mark";
import { FINGERTIP, FINGERTIP_AT_AN_END, ZoomableGrid } from "../paper/grid/zoomable-grid";
import { CellGrid } from "./cell-grid";
import { useDoubleTap } from "./double-tap";
import { useHint } from "./hint";
import { Lesson } from "./lesson";
import { meantBy, mostCentral } from "./meant-cell";
import { InTray } from "./tray";

type CellPickerProps = {
  panel: GridPanel;
  prompt?: Prompt;
  pen: Pen;
  /** Whether another grid asks for the same cells, and has the buttons. */
  echoes?: boolean;
};

/**
 * A grid whose cells are picked if a prompt asks for cells. One cell in plain sight is played at once; anything more is
 * gathered and then confirmed, and so is a cell too small for the finger that chose it.
 */
export function CellPicker({ panel, prompt, pen, echoes }: CellPickerProps) {
  const { grid } = panel;
  const input = prompt?.input.type === "cells" ? prompt.input : undefined;
  const { among = [], words = [], origin, figure } = input ?? {};
  const [kept, setPicked] = useUnsent(prompt?.verb ?? "", [] as Cell[], (details) => readPieces(grid, details).flat());
  const [lastWord, setWord] = useState("");
  const word = words.includes(lastWord) ? lastWord : words[0];
  const picked = kept.filter((cell) => includes(among, cell));
  const alwaysGathers = input !== undefined && (input.count > 1 || prompt?.secret);
  const gathers = alwaysGathers || (picked.length > 0 && !pen.busy);
  const drawn = (cell: Cell) => drawnAt(grid, cell);
  const learning = useContext(Lesson) !== "";
  const { forChildren } = useLook();
  const pointedAt =
    input &&
    !origin &&
    !echoes &&
    !gathers &&
    !pen.busy &&
    (learning || (forChildren && panel.marks.length === 0)) &&
    mostCentral(among.map(drawn));
  const coarse = useMedia("(pointer: coarse)");
  // The whole paper is seen first. It comes closer only when the player has begun to draw lines on it.
  const [drawsLines, setDrawsLines] = useState(false);
  const isDoubleTap = useDoubleTap(0);

  const pickAsTold = (details: string | null) => {
    if (!details) return;
    const parts = details.split(" ");
    if (word) setWord(parts.shift() ?? "");
    setPicked(readPieces(grid, parts.join(" ")).flat());
  };
  useHint(input && prompt?.verb, pickAsTold);

  const play = async (cells: Cell[]) => {
    setPicked(cells);
    const accepted = await pen.play(
      [prompt?.verb, word, ...cells.map((cell) => nameOf(grid, cell))].filter(Boolean).join(" "),
    );
    if (accepted && origin) setDrawsLines(true);
    if (!accepted && !alwaysGathers) setPicked([]);
  };

  const pick = (pressed: Cell, width: number = Infinity) => {
    const unsure = width < (origin ? FINGERTIP_AT_AN_END : FINGERTIP);
    const cell = input && meantBy(grid.places ? { ...input, origin: undefined } : input, pressed);
    if (!cell || pen.busy) return;
    if (!alwaysGathers && (!unsure || includes(picked, cell))) {
      if (!isDoubleTap({ x: pressed[0], y: pressed[1] })) play([cell]);
    } else if (includes(picked, cell)) setPicked(picked.filter((other) => !includes([cell], other)));
    else setPicked([...picked, cell].slice(-input.count));
  };

  const pickAtRandom = () => pen.suggest(prompt?.verb ?? "").then(pickAsTold);

  return (
    <>
      <ZoomableGrid panel={panel} chosen={origin ? [origin, ...among] : picked.slice(-1)} close={coarse && drawsLines}>
        {origin && <LineEnds origin={drawn(origin)} ends={among.map(drawn)} picked={picked.map(drawn)} />}
        {figure && (
          <g class="picked" aria-hidden="true">
            {picked.map((cell) => (
              <MarkView key={String(cell)} mark={{ cells: [drawn(cell)], figure, ink: "own", label: "" }} />
            ))}
          </g>
        )}
        <CellGrid
          panel={panel}
          open={among}
          selected={gathers || picked.length > 0 ? picked : undefined}
          start={origin && (among.every((end) => isBeside(end, origin)) ? origin : mostCentral(among))}
          busy={pen.busy}
          onPick={pick}
        />
        {pointedAt && (
          <g class="pointing">
            <Icon name="finger" x={(pointedAt[0] + 0.05) * SIDE} y={(pointedAt[1] + 0.4) * SIDE} size={SIDE} />
          </g>
        )}
      </ZoomableGrid>
      {!echoes && (
        <InTray>
          {words.map((each) => (
            <button type="button" key={each} class="sign" aria-pressed={each === word} onClick={() => setWord(each)}>
              {each}
            </button>
          ))}
          {alwaysGathers && (
            <button type="button" onClick={pickAtRandom}>
              <Icon name="dice" />
              <span>{t("match.random")}</span>
            </button>
          )}
          {gathers && (
            <button
              type="button"
              class="primary"
              disabled={pen.busy || picked.length !== input?.count}
              onClick={() => play(picked)}
            >
              <Icon name="tick" />
              <span>{prompt?.label}</span>
            </button>
          )}
        </InTray>
      )}
    </>
  );
}

/** The points that a line may be drawn to, and the line itself once one is picked. */
function LineEnds({ origin, ends, picked }: { origin: Cell; ends: Cell[]; picked: Cell[] }) {
  return (
    <g class="line-ends" aria-hidden="true">
      {picked.map((end) => (
        <path class="dashed" d={lineThrough([origin, end])} />
      ))}
      {ends.map(middleOf).map(([x, y]) => (
        <circle cx={x} cy={y} r="2.6" />
      ))}
    </g>
  );
}
