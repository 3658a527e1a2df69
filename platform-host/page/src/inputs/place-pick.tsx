// Picking places, whichever kind of paper they lie on.

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { HANDLES_DRAGS, placeOf } from "../base/events";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import type { Point, Prompt } from "../base/wire";
import { t } from "../base/words";
import { distance } from "../paper/sheet/geometry";
import { useDoubleTap } from "./double-tap";
import { Hint } from "./hint";
import { partnersOf, startsOf, type Way, wayFor, waysFrom } from "./taps";
import { InTray } from "./tray";

/**
 * The taps made so far towards one of these moves.
 * @param centreOf where a place lies, in the paper's own units
 */
export function usePlacePick(ways: Way[], pen: Pen, centreOf: (place: string) => Point) {
  const [taps, setTaps] = useState<string[]>([]);
  useLayoutEffect(() => setTaps([]), [JSON.stringify(ways)]);
  const hint = useContext(Hint);
  const isDoubleTap = useDoubleTap(0);
  /** A move that is complete, and waits to be confirmed or accepted. */
  const whole = wayFor(ways, taps);
  const first = whole ? undefined : taps.at(0);

  async function play(way: Way) {
    setTaps(way.taps);
    await pen.play(way.move);
    setTaps([]);
  }

  /** @param unsure whether the place was too small for the finger, so that a move there must be confirmed */
  function tap(place: string, unsure = false) {
    if (pen.busy) return;
    // A double tap neither undoes a first tap nor begins another move.
    const repeats = isDoubleTap(centreOf(place));
    const way = (first && wayFor(ways, [first, place])) || wayFor(ways, [place]);
    if (whole?.taps.includes(place)) play(whole);
    else if (repeats && !(way && first)) return;
    else if (way && unsure) setTaps(way.taps);
    else if (way) play(way);
    else setTaps(place !== first && waysFrom(ways, place).length > 0 ? [place] : []);
  }

  /** A slide that ends nowhere, or where it began, counts as a first tap. */
  function slide(from: string, to?: string) {
    const way = to && to !== from && wayFor(ways, [from, to]);
    if (way) play(way);
    else setTaps(wayFor(ways, [from]) ? [] : [from]);
  }

  const hinted = ways.find(({ move }) => move === `${hint?.verb} ${hint?.details}`);
  return {
    taps,
    first,
    whole,
    hinted,
    /** The places that a tap does something on. */
    open: [...new Set(ways.flatMap((way) => way.taps))],
    /** The places to point out for the next tap. */
    next: whole ? [] : first ? partnersOf(ways, first) : startsOf(ways),
    /** The moves that are being chosen among. */
    choices: whole ? [whole] : first ? waysFrom(ways, first) : [],
    busy: pen.busy,
    centreOf,
    tap,
    slide,
    hasPartners: (place: string) => partnersOf(ways, place).length > 0,
    play,
  };
}

export type PlacePick = ReturnType<typeof usePlacePick>;

const pathThrough = (points: Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

type PickGuidesProps = {
  pick: PlacePick;
  /** Of the rings round places. */
  radius: number;
  /** Whether the paper itself shows where a move can begin. */
  plainStarts?: boolean;
};

/** Rings round the places that are chosen and those that may come next, and the lines that they would draw. */
export function PickGuides({ pick, radius, plainStarts }: PickGuidesProps) {
  const { taps, next, whole, choices, hinted, centreOf } = pick;
  // Lines that only join two taps need no showing, and would be taken for drawn ones.
  const leadsElsewhere = (way: Way) => way.line.some((end) => !way.taps.includes(end));
  const rings = (places: string[], kind: string) =>
    [...new Set(places)].map(centreOf).map(({ x, y }) => <circle class={kind} cx={x} cy={y} r={radius} />);
  const lines = (ways: Way[], kind: string) =>
    [...new Set(ways.filter(({ line }) => line.length > 0).map(({ line }) => pathThrough(line.map(centreOf))))].map(
      (path) => <path class={kind} d={path} />,
    );
  const shown = hinted && taps.length === 0 ? [hinted] : [];
  return (
    <g class="pick-guides" aria-hidden="true">
      {lines(whole || choices.some(leadsElsewhere) ? choices : [], "dashed")}
      {!pick.busy && !(plainStarts && taps.length === 0) && rings(next, "next")}
      {rings(taps, "chosen")}
      <g class="of-hint">
        {lines(shown, "dashed")}
        {rings(shown[0]?.taps ?? [], "chosen")}
      </g>
    </g>
  );
}

/** Lets a finger slide from one place to another, in place of two taps. It must come within `reach` of each. */
export function Sliding({ pick, reach, children }: { pick: PlacePick; reach: number; children: ComponentChildren }) {
  const [slide, setSlide] = useState<{ from: string; start: Point; at: Point } | null>(null);
  const placeNear = (at: Point) =>
    pick.open
      .map((place) => ({ place, gap: distance(at, pick.centreOf(place)) }))
      .filter(({ gap }) => gap <= reach)
      .sort((one, other) => one.gap - other.gap)
      .at(0)?.place;
  const hasLeft = slide !== null && distance(slide.start, slide.at) > reach;
  const pointer = {
    onPointerDown(event: PointerEvent) {
      const at = placeOf(event);
      const from = event.button === 0 && !pick.busy && placeNear(at);
      setSlide(from && pick.hasPartners(from) ? { from, start: at, at } : null);
    },
    onPointerMove(event: PointerEvent) {
      if (slide) setSlide(event.buttons > 0 ? { ...slide, at: placeOf(event) } : null);
    },
    onPointerUp(event: PointerEvent) {
      if (slide && hasLeft) pick.slide(slide.from, placeNear(placeOf(event)));
      setSlide(null);
    },
    onPointerCancel: () => setSlide(null),
  };
  return (
    <g {...pointer} {...HANDLES_DRAGS}>
      {hasLeft && <path class="pick-guides dashed" d={pathThrough([pick.centreOf(slide.from), slide.at])} />}
      {children}
    </g>
  );
}

/** Tells a screen reader of a first tap, and offers the button that confirms a move. */
export function PickControls({ pick, prompts }: { pick: PlacePick; prompts: Prompt[] }) {
  const { first, whole, next } = pick;
  const label = prompts.find(({ verb }) => whole?.move.startsWith(`${verb} `))?.label;
  return (
    <>
      <p class="unseen" role="status">
        {first && t("match.first-place", first, [...new Set(next)].join(", "))}
      </p>
      <InTray>
        {whole && !pick.busy && (
          <button type="button" class="primary" onClick={() => pick.play(whole)}>
            <Icon name="tick" />
            <span>{label}</span>
          </button>
        )}
      </InTray>
    </>
  );
}
