// The controls for moves of one or two named places: one for a grid, and one for a sheet.

import type { Pen } from "../base/types";
import type { GridPanel, PlacesInput, Prompt, SheetPanel } from "../base/wire";
import { t } from "../base/words";
import { cellNamed, centreOf, nameOf, SIDE } from "../paper/grid/cells";
import { FINGERTIP, ZoomableGrid } from "../paper/grid/zoomable-grid";
import { SheetPaper } from "../paper/sheet/sheet-paper";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet";
import { CellGrid } from "./cell-grid";
import { PickControls, PickGuides, type PlacePick, Sliding, usePlacePick } from "./place-pick";
import { PlaceTargets } from "./place-targets";
import { waysOf } from "./taps";

/** In a sheet's millimetres. */
const ON_A_SHEET = { ring: 5, reach: 12 };

/** With no prompts it only shows the grid, and keeps its zoom and the keyboard's place for the next turn. */
export function GridPlacePicker({ panel, prompts, pen }: { panel: GridPanel; prompts: Prompt[]; pen: Pen }) {
  const { grid } = panel;
  const cellOf = (place: string) => cellNamed(grid, place);
  const pick = usePlacePick(
    prompts.flatMap((prompt) => waysOf(prompt, grid)),
    pen,
    (place) => centreOf(grid, cellOf(place)),
  );
  const inSight = [...pick.choices, ...(pick.hinted ? [pick.hinted] : [])].flatMap(({ taps }) => taps);
  // Where every blank place can be tapped, none needs pointing out.
  const marked = new Set(panel.marks.flatMap(({ cells }) => cells.map(([index]) => index)));
  const plainStarts = grid.places?.every(({ name }, index) => marked.has(index) || pick.open.includes(name));
  return (
    <>
      <ZoomableGrid panel={panel} chosen={inSight.map(cellOf)}>
        <PickGuides pick={pick} radius={(grid.places ? 0.44 : 0.36) * SIDE} plainStarts={plainStarts} />
        <Sliding pick={pick} reach={(grid.places ? 1 : 0.6) * SIDE}>
          <CellGrid
            panel={panel}
            open={pick.next.map(cellOf)}
            selected={pick.taps.length > 0 ? pick.taps.map(cellOf) : undefined}
            busy={pen.busy}
            onPick={(cell, width = Infinity) => pick.tap(nameOf(grid, cell), width < FINGERTIP)}
          />
        </Sliding>
      </ZoomableGrid>
      <PickControls pick={pick} prompts={prompts} />
    </>
  );
}

type SheetPlacePickerProps = { panel: SheetPanel; prompt: Prompt; input: PlacesInput; pen: Pen };

export function SheetPlacePicker({ panel, prompt, input, pen }: SheetPlacePickerProps) {
  const pick = useSheetPick(prompt, input, pen);
  return (
    <>
      <ZoomableSheet panel={panel}>
        <SheetPaper panel={panel}>
          <Sliding pick={pick} reach={ON_A_SHEET.reach}>
            <SheetPlaces pick={pick} input={input} label={prompt.instruction} />
          </Sliding>
        </SheetPaper>
      </ZoomableSheet>
      <PickControls pick={pick} prompts={[prompt]} />
    </>
  );
}

export function useSheetPick(prompt: Prompt, { places }: PlacesInput, pen: Pen): PlacePick {
  const centres = new Map(places.map(({ name, centre }) => [name, centre]));
  return usePlacePick(waysOf(prompt), pen, (place) => centres.get(place) ?? { x: 0, y: 0 });
}

/** The places of a sheet, to be laid over its paper. */
export function SheetPlaces({ pick, input, label }: { pick: PlacePick; input: PlacesInput; label: string }) {
  const targets = input.places.map(({ name, centre }) => {
    const open = pick.next.includes(name);
    const said = open ? `${name}, ${t("match.open-cell")}` : name;
    return { name, centre, said, open, selected: pick.taps.includes(name) };
  });
  return (
    <>
      <PickGuides pick={pick} radius={ON_A_SHEET.ring} plainStarts />
      <PlaceTargets
        label={label}
        targets={targets}
        reach={ON_A_SHEET.reach}
        busy={pick.busy}
        onPick={(index) => pick.tap(targets[index].name)}
      />
    </>
  );
}
