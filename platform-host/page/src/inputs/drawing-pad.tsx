import { polygonHull } from "d3-polygon";
import { useMemo, useState } from "preact/hooks";
import { withValue } from "../base/events";
import { Icon } from "../base/icon";
import type { Box, Shape } from "../base/wire";
import { t } from "../base/words";
import { asRect } from "../paper/sheet/geometry";
import { Shapes } from "../paper/sheet/sheet-paper";
import { asPath, pathOf, sizeOf, strokesOf } from "../paper/sheet/strokes";
import { useFreehand } from "./freehand";

/** The most characters that the server takes for a drawing. */
const LONGEST = 4000;

type DrawingPadProps = {
  label: string;
  box: Box;
  /** The drawing, as SVG path data. */
  path: string;
  onChange: (path: string) => void;
  /** What is drawn over. */
  under: Shape[];
  /** More of that, as path data. */
  beneath?: string[];
  mostStrokes?: number;
  /** Whether to show its convex hull. */
  outlined?: boolean;
};

/** A box to draw in. */
export function DrawingPad({
  label,
  box,
  path,
  onChange,
  under,
  beneath = [],
  mostStrokes = Infinity,
  outlined,
}: DrawingPadProps) {
  const strokes = useMemo(() => strokesOf(path), [path]);
  const faint = useMemo(() => pathOf(beneath.flatMap(strokesOf)), [beneath.join()]);
  const [cleared, setCleared] = useState("");
  const [dry, setDry] = useState(false);
  const change = (next: string) => {
    setDry(false);
    onChange(next);
  };
  const {
    stroke: unfinished,
    cursor,
    handlers,
  } = useFreehand(box, (stroke) => {
    const next = `${asPath(path)} ${pathOf([stroke])}`.trim();
    if (strokes.length < mostStrokes && next.length <= LONGEST) change(next);
    else setDry(true);
  });
  const undo = () => {
    change(path ? asPath(path).replace(/\s*[Mm]?[^Mm]*$/, "") : cleared);
    setCleared("");
  };
  const clear = () => {
    setCleared(path);
    change("");
  };

  const frame = asRect(box);
  const rim = sizeOf(box) / 16;
  const hull = outlined ? polygonHull([...strokes, unfinished].flat()) : null;
  const count = Number.isFinite(mostStrokes)
    ? t("pad.strokes-of", strokes.length, mostStrokes)
    : t("pad.strokes", strokes.length);
  return (
    <div class="pad">
      <svg
        viewBox={`${frame.x - rim} ${frame.y - rim} ${frame.width + 2 * rim} ${frame.height + 2 * rim}`}
        role="application"
        tabindex={0}
        aria-label={`${label}. ${t("pad.keys")}`}
        {...handlers}
      >
        <rect class="frame" {...frame} />
        <g class="ink-hint">
          <Shapes shapes={under} />
          <path class="freehand" d={faint} />
        </g>
        {hull && <path class="hull" d={`${pathOf([hull])}Z`} />}
        <path
          class="freehand ink-own"
          d={pathOf(unfinished.length > 0 ? [...strokes, [unfinished[0], ...unfinished]] : strokes)}
        />
        {cursor && (
          <circle class={`pad-nib ${unfinished.length > 0 ? "down" : ""}`} cx={cursor[0]} cy={cursor[1]} r={rim / 2} />
        )}
      </svg>
      <div class="buttons">
        <button type="button" disabled={!path && !cleared} onClick={undo}>
          <Icon name="undo" />
          {t("pad.undo")}
        </button>
        <button type="button" disabled={!path} onClick={clear}>
          {t("pad.clear")}
        </button>
        <span class={dry ? "obstacle" : "aside"} role="status">
          {dry ? t("pad.dry") : count}
        </span>
      </div>
      <p class="unseen" role="status">
        {cursor && t(unfinished.length > 0 ? "pad.down" : "pad.up", ...cursor)}
      </p>
      <details>
        <summary>{t("pad.as-text")}</summary>
        <label class="stacked">
          <span>{t("pad.text", box.left, box.right, box.top, box.bottom)}</span>
          <textarea
            rows={3}
            maxlength={LONGEST}
            autocapitalize="off"
            spellcheck={false}
            value={path}
            onInput={withValue(change)}
          />
        </label>
      </details>
    </div>
  );
}
