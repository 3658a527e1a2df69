import type { Panel } from "../base/wire";
import { t } from "../base/words";
import { GridPaper } from "../paper/grid/grid-paper";
import { Picture } from "../paper/picture";
import { TallyView } from "../paper/tally";

type ThumbnailsProps = {
  panels: Panel[];
  target: string;
  onChoose: (id: string) => void;
};

/** Panels kept small. A tap makes one the main panel. */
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
      <div class="caption">
        <span>{panel.title}</span>
        {panel.type === "grid" && panel.tallies.map((tally) => <TallyView tally={tally} />)}
      </div>
    </button>
  ));
}
