import { useContext, useState } from "preact/hooks";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import type { FreehandInput, PlacesInput, Point, Prompt, SheetPanel } from "../base/wire";
import { t } from "../base/words";
import { distance } from "../paper/sheet/geometry";
import { SheetPaper } from "../paper/sheet/sheet-paper";
import { pathOf, type Stroke, strokeOf, strokesOf } from "../paper/sheet/strokes";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet";
import { useFreehand } from "./freehand";
import { Hint } from "./hint";
import { Instruction } from "./instruction";
import { joined } from "./join";
import { PickControls } from "./place-pick";
import { SheetPlaces, useSheetPick } from "./place-picker";
import { InTray } from "./tray";

// Lengths are in millimetres.
/** How far outside a disc a finger may come down or be lifted, and still mean that disc. */
const SNAP_WITHIN = 6;
const RESUME_WITHIN = 15;
/** A stroke that goes no farther from its start is a tap. */
const TAP_WITHIN = 5;
const RING = 6;

const NO_PLACES: PlacesInput = { type: "places", panel: "", places: [], answers: [] };

function nearest<T extends { centre: Point }>(items: T[], at: Point, reach: number): T | undefined {
  const gap = ({ centre }: T) => distance(centre, at);
  return items.filter((item) => gap(item) <= reach).sort((one, other) => gap(one) - gap(other))[0];
}

type CurveDrawerProps = { panel: SheetPanel; prompt: Prompt; input: FreehandInput; others: Prompt[]; pen: Pen };

/**
 * One line between any of the input's ends. It is played when the finger is lifted at an end, and can be carried on if
 * it is lifted elsewhere. If another prompt takes places on the same sheet, taps go to that one.
 */
export function CurveDrawer({ panel, prompt, input, others, pen }: CurveDrawerProps) {
  const tapped = others.find((other) => other.input.type === "places");
  const places = tapped?.input.type === "places" ? tapped.input : NO_PLACES;
  const pick = useSheetPick(tapped ?? prompt, places, pen);
  const [line, setLine] = useState({ points: [] as Point[], sent: false });
  const [missed, setMissed] = useState(false);
  const hint = useContext(Hint);
  const reach = input.from.diameter / 2 + SNAP_WITHIN;
  const tip = line.sent ? undefined : line.points.at(-1);
  const rubOut = () => setLine({ points: [], sent: false });

  function onStroke(stroke: Stroke) {
    if (pen.busy) return;
    const points = stroke.map(([x, y]) => ({ x, y }));
    const [first] = points;
    if (points.every((point) => distance(point, first) <= TAP_WITHIN)) {
      const place = nearest(places.places, first, reach)?.name ?? "";
      if (place) rubOut();
      // A second tap on the same place may be meant to let it go, so a loop must be confirmed.
      return pick.tap(place, place === pick.first);
    }
    const start = nearest(input.ends, first, reach)?.centre;
    const carriesOn = tip && distance(first, tip) <= Math.min(RESUME_WITHIN, start ? distance(first, start) : Infinity);
    const drawn = carriesOn ? joined(line.points, points) : start && [start, ...points];
    setMissed(!drawn);
    if (!drawn) return;
    const end = nearest(input.ends, drawn[drawn.length - 1], reach)?.centre;
    const hasLeft = drawn.some((point) => distance(point, drawn[0]) > reach);
    const whole = end && hasLeft ? [...drawn, end] : undefined;
    setLine({ points: whole ?? drawn, sent: whole !== undefined });
    if (whole) pen.play(`${prompt.verb} ${pathOf([strokeOf(whole)])}`);
  }
  const { stroke, cursor, handlers } = useFreehand(input.within, onStroke);
  const refusedAt = line.sent && stroke.length === 0 ? pen.failedAt : undefined;

  return (
    <>
      <Instruction text={prompt.instruction} slip={missed ? t("curve.missed") : undefined} />
      <ZoomableSheet panel={panel}>
        <SheetPaper panel={panel}>
          {tapped && <SheetPlaces pick={pick} input={places} label={tapped.instruction} />}
          <g class="drawing" aria-hidden="true">
            {hint?.verb === prompt.verb && <path class="hinted-line" d={pathOf(strokesOf(hint.details))} />}
            <path
              class={line.sent && !pen.busy ? "ruled refused" : "ruled"}
              stroke-width={input.width}
              d={pathOf([strokeOf(line.points)].filter((points) => points.length > 0))}
            />
            {stroke.length > 0 && <path class="ruled" stroke-width={input.width} d={pathOf([stroke])} />}
            {tip && <circle class="tip" cx={tip.x} cy={tip.y} r={3} />}
            {cursor && <circle class="tip" cx={cursor[0]} cy={cursor[1]} r={3} />}
            {refusedAt && <circle class="refused-at" cx={refusedAt.x} cy={refusedAt.y} r={RING} />}
          </g>
          <rect
            class="surface"
            width={panel.width}
            height={panel.height}
            data-drags
            tabindex={0}
            role="application"
            aria-label={`${prompt.label}. ${t("curve.keys")}`}
            aria-busy={pen.busy}
            {...handlers}
          />
        </SheetPaper>
      </ZoomableSheet>
      {tapped && <PickControls pick={pick} prompts={[tapped]} />}
      <InTray>
        <button type="button" disabled={line.points.length === 0 || pen.busy} onClick={rubOut}>
          <Icon name="undo" />
          <span>{t("match.rub-out")}</span>
        </button>
      </InTray>
    </>
  );
}
