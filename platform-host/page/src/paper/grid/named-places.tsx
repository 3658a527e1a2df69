// What the blank paper shows of a board of named places.

import type { VNode } from "preact";
import type { GridMark, Place } from "../../base/wire";
import { boundsOf, SIDE } from "./cells";
import { lineThrough } from "./mark";
import { sketch } from "./sketch";

const CIRCLE = "M0.5 5a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const SQUARE = `M0 0H${SIDE}V${SIDE}H0Z`;
/** How far a point's name stands from it. */
const NAME_AWAY = 0.75 * SIDE;

const spotOf = ({ centre }: Place): [number, number] => [centre.x, centre.y];

type NamedPlacesProps = { places: Place[]; marks: GridMark[]; labelled: boolean };

export function NamedPlaces({ places, marks, labelled }: NamedPlacesProps) {
  const covering = marks.filter(({ figure }) => ["doodle", "writing", "outline"].includes(figure.type));
  const marked = new Set(covering.flatMap(({ cells }) => cells.map(([index]) => index)));
  const byName = new Map(places.map((place) => [place.name, place]));
  const joins = places.flatMap((place) =>
    place.joined.map((name) => lineThrough([spotOf(place), spotOf(byName.get(name) ?? place)])),
  );
  return (
    <g class="named-places ink-hint">
      <path class="stroke" d={joins.join("")} />
      {places.map((place, index) => (
        <g key={place.name} transform={`translate(${place.centre.x * SIDE} ${place.centre.y * SIDE})`}>
          {outlineOf(place)}
          {labelled && (place.look === "point" ? nameBeside(place, places) : !marked.has(index) && nameInside(place))}
        </g>
      ))}
    </g>
  );
}

function outlineOf({ look, name }: Place): VNode | null {
  switch (look) {
    case "nothing":
      return null;
    case "point":
      return <circle class="solid" cx={SIDE / 2} cy={SIDE / 2} r="1.1" />;
    case "circle":
      return <path class="stroke" d={sketch(CIRCLE, name)} />;
    case "square":
      return <path class="stroke" d={SQUARE} />;
  }
}

const nameInside = ({ look, label }: Place) =>
  look !== "nothing" && (
    <text class="name-inside" x={SIDE / 2} y={SIDE / 2}>
      {label}
    </text>
  );

/** On the side away from the board's middle, where fewest lines pass. */
function nameBeside(place: Place, all: Place[]) {
  const { left, right, top, bottom } = boundsOf(all.map(spotOf));
  const [across, down] = [place.centre.x - (left + right) / 2, place.centre.y - (top + bottom) / 2];
  const angle = across === 0 && down === 0 ? -Math.PI / 4 : Math.atan2(down, across);
  return (
    <text class="name-beside" x={SIDE / 2 + NAME_AWAY * Math.cos(angle)} y={SIDE / 2 + NAME_AWAY * Math.sin(angle)}>
      {place.label}
    </text>
  );
}
