// Lays blank panels out on A4 pages that lie on their long side. Lengths are in millimetres.

import { RulesInWords } from "../../base/parts";
import type { Blank, GridPanel, ListPanel, SheetPanel, Token } from "../../base/wire";
import { t } from "../../base/words";
import { SIDE } from "../../paper/grid/cells";
import { frameOf, GridPaper } from "../../paper/grid/grid-paper";
import { Shapes, SheetPaper } from "../../paper/sheet/sheet-paper";
import { TallyView } from "../../paper/tally";

/** The room for one grid with the rules beside it, and for several with the rules under them. */
const ROOM = { alone: { width: 185, height: 160 }, together: { width: 273, height: 114 } };
/** The room for several leaves one such gap between grids. */
const GAP = 5;
const SMALLEST_CELL = 5;
const LARGEST_CELL = 30;
const EMPTY_LINES = 11;

const mm = (length: number) => `calc(${length} * var(--mm))`;

/** A sheet that folds takes a whole page, shared by all, and its rules take the next. */
export function Pages({ blank }: { blank: Blank }) {
  const sheets = blank.panels.filter((panel) => panel.type === "sheet");
  const others = blank.panels.filter((panel) => panel.type !== "sheet");
  const tokens = blank.opening.flatMap(({ input }) => (input.type === "tokens" ? input.kinds : []));
  const copies = others.length > 0 ? blank.copies : 1;
  const cell = cellFor(others.filter((panel) => panel.type === "grid"));
  return (
    <>
      {sheets.map((sheet) => (
        <WholeSheet sheet={sheet} />
      ))}
      {Array.from({ length: copies }, (_, copy) => (
        <article class="page">
          <header>
            <h2>
              {blank.name}
              {copies > 1 && ` · ${t("setup.seat", copy + 1)}`}
            </h2>
            <span class="ruler">{t("print.ruler")}</span>
          </header>
          {others.map((panel) => (
            <BlankPanel panel={panel} cell={cell} />
          ))}
          {tokens.length > 0 && (
            <ul class="true-size">
              {tokens.map((token) => (
                <TrueSize token={token} />
              ))}
            </ul>
          )}
          <RulesInWords lines={blank.rules} />
        </article>
      ))}
    </>
  );
}

function WholeSheet({ sheet }: { sheet: SheetPanel }) {
  return (
    <div class="page whole" role="img" aria-label={sheet.title}>
      <div style={{ width: mm(sheet.width) }}>
        <SheetPaper panel={sheet} />
      </div>
    </div>
  );
}

function BlankPanel({ panel, cell }: { panel: GridPanel | ListPanel; cell: number }) {
  if (panel.type === "list") {
    const lines = [...panel.lines, ...Array(EMPTY_LINES).fill("")];
    return (
      <section class="lined">
        <h3>{panel.title}</h3>
        <ul class="written-lines">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </section>
    );
  }
  return (
    <section style={{ width: mm(withMargins(panel).width * cell) }}>
      <h3>{panel.title}</h3>
      <GridPaper panel={panel} />
      {panel.tallies
        .filter((tally) => tally.bars.length > 0)
        .map((tally) => (
          <TallyView tally={tally} />
        ))}
    </section>
  );
}

function TrueSize({ token }: { token: Token }) {
  const { left, top, right, bottom } = token.box;
  return (
    <li class="ink-own">
      <svg
        viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
        style={{ width: mm(right - left) }}
        aria-hidden="true"
      >
        <Shapes shapes={token.shapes} />
      </svg>
      {token.name}
    </li>
  );
}

/** A grid's size in cells, with its labels. */
function withMargins({ grid }: GridPanel) {
  const { width, height } = frameOf(grid, true);
  return { width: width / SIDE, height: height / SIDE };
}

/** The largest cell of whole millimetres at which the grids fit side by side. */
function cellFor(panels: GridPanel[]) {
  const room = panels.length > 1 ? ROOM.together : ROOM.alone;
  const across = panels.reduce((sum, panel) => sum + withMargins(panel).width, 0);
  const width = room.width - GAP * Math.max(0, panels.length - 2);
  const down = Math.max(...panels.map((panel) => withMargins(panel).height));
  return Math.max(SMALLEST_CELL, Math.floor(Math.min(width / across, room.height / down, LARGEST_CELL)));
}
