import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { GridPaper } from "../paper/grid/grid-paper.js";
import { Picture } from "../paper/picture.js";

/** @import { Panel } from "../base/types.js" */

/**
 * Panels kept small. A tap makes one the lead.
 * @param {{panels: Panel[], target: string, onChoose: (id: string) => void}} props
 */
export function Thumbnails({ panels, target, onChoose }) {
  return panels.map(
    (panel) => html`
      <button type="button" key=${panel.id} class="thumbnail flat ${panel.id === target ? "wanted" : ""}" data-panel=${panel.id}
        aria-label=${t("match.enlarge", panel.title)} onClick=${() => onChoose(panel.id)}>
        ${panel.type === "grid" ? html`<${GridPaper} panel=${panel} bare />` : html`<${Picture} panel=${panel} whole />`}
        <span>${panel.title}</span>
      </button>`,
  );
}

/** A lattice of more points than this opens zoomed on a phone. */
const MOST_POINTS_SEEN = 400;

/**
 * The whole of a large lattice, for a player who is looking at a part of it.
 * @param {{panel?: Panel}} props
 */
export function Overview({ panel }) {
  const isLarge = panel?.type === "grid" && panel.lattice && panel.grid.width * panel.grid.height > MOST_POINTS_SEEN;
  return isLarge
    ? html`<div class="thumbnail overview paper" aria-hidden="true"><${GridPaper} panel=${panel} bare /></div>`
    : null;
}
