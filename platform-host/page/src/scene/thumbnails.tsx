import type { Panel } from "../base/wire";
import { t } from "../base/words";
import { GridPaper } from "../paper/grid/grid-paper";
import { Picture } from "../paper/picture";

type ThumbnailsProps = {
  panels: Panel[];
  target: string;
  onChoose: (id: string) => void;
};

/** Panels kept small. A tap makes one the lead. */
export function Thumbnails({ panels, target, onChoose }: ThumbnailsProps) {
  return panels.map((panel) => (
    <button
      type="button"
      key={panel.id}
      class={`thumbnail flat ${panel.id === target ? "wanted" : ""}`}
      data-panel={panel.id}
      aria-label={t("match.enlarge", panel.title)}
      onClick={() => onChoose(panel.id)}
    >
      {panel.type === "grid" ? <GridPaper panel={panel} bare /> : <Picture panel={panel} whole />}
      <span>{panel.title}</span>
    </button>
  ));
}

/** A lattice of more points than this opens zoomed on a phone. */
const MOST_POINTS_SEEN = 400;

/** The whole of a large lattice, for a player who is looking at a part of it. */
export function Overview({ panel }: { panel?: Panel }) {
  const isLarge = panel?.type === "grid" && panel.lattice && panel.grid.width * panel.grid.height > MOST_POINTS_SEEN;
  return isLarge ? (
    <div class="thumbnail overview paper" aria-hidden="true">
      <GridPaper panel={panel} bare />
    </div>
  ) : null;
}
