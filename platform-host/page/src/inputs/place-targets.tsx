import { useRef, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events";
import type { Point } from "../base/wire";
import { distance } from "../paper/sheet/geometry";

/** `said` is what a screen reader says of it. */
export type Target = { name: string; centre: Point; said: string; open: boolean; selected: boolean };

type PlaceTargetsProps = {
  label: string;
  targets: Target[];
  /** How far from a place's centre a press may fall, unless another place is nearer. */
  reach: number;
  busy: boolean;
  /** With the target's width in pixels, if a finger pressed it. */
  onPick: (index: number, width?: number) => void;
};

/**
 * Lies over a paper, so that its named places can be read one by one and pressed. Left and Right go through them in the
 * game's order, which reaches them all however they lie. Up and Down go to the nearest place that way.
 */
export function PlaceTargets({ label, targets, reach, busy, onPick }: PlaceTargetsProps) {
  const [moved, setCursor] = useState<number | null>(null);
  const cursor = Math.min(
    moved ??
      Math.max(
        0,
        targets.findIndex(({ open }) => open),
      ),
    targets.length - 1,
  );
  const list = useRef<SVGGElement>(null);
  const byFinger = useRef(false);

  const steer = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (way) (list.current?.children[placeTowards(way, cursor, targets)] as SVGElement | undefined)?.focus();
    else if (isPress(event)) onPick(cursor);
    else return;
    event.preventDefault();
  };
  const notePointer = (event: PointerEvent) => {
    byFinger.current = event.pointerType === "touch";
  };
  const press = (index: number, event: MouseEvent) => {
    const { width } = (event.currentTarget as Element).getBoundingClientRect();
    setCursor(index);
    onPick(index, byFinger.current ? width : undefined);
  };
  const radiusOf = (target: Target) =>
    Math.min(
      reach,
      ...targets.filter((other) => other !== target).map(({ centre }) => distance(centre, target.centre) / 2),
    );

  return (
    <g
      class="place-targets"
      role="listbox"
      ref={list}
      aria-label={label}
      aria-busy={busy}
      onKeyDown={steer}
      onPointerDown={notePointer}
    >
      {targets.map((target, index) => (
        <circle
          key={target.name}
          role="option"
          class={`cell ${target.open ? "open" : ""}`}
          cx={target.centre.x}
          cy={target.centre.y}
          r={radiusOf(target)}
          data-cell={target.name}
          tabindex={index === cursor ? 0 : -1}
          aria-selected={target.selected}
          aria-label={target.said}
          onFocus={() => setCursor(index)}
          onClick={(event: MouseEvent) => press(index, event)}
        />
      ))}
    </g>
  );
}

function placeTowards([right, down]: [number, number], from: number, targets: Target[]): number {
  if (right !== 0) return (from + right + targets.length) % targets.length;
  const here = targets[from].centre;
  const ahead = targets
    .map(({ centre }, index) => ({ index, on: (centre.y - here.y) * down, aside: Math.abs(centre.x - here.x) }))
    .filter(({ on }) => on > 0);
  return ahead.sort((one, other) => one.on + 2 * one.aside - other.on - 2 * other.aside).at(0)?.index ?? from;
}
