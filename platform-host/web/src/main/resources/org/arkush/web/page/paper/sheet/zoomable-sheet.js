import { html } from "../../base/html.js";
import { Zoomable } from "../zoom/zoomable.js";
import { layOut } from "./geometry.js";

/**
 * The room for a sheet, whether it lies open or is being folded.
 * @param {{panel: import("../../base/types.js").SheetPanel, turn: import("./geometry.js").Turn, children: import("preact").ComponentChildren}} props
 */
export function ZoomableSheet({ panel, turn, children }) {
  const { width, height } = layOut(panel, turn);
  return html`
    <section class="papers sheet-scene ${turn ? "turned" : ""}" aria-label=${panel.title}>
      <${Zoomable} ratio=${width / height}><div class="sheet-frame">${children}</div><//>
    </section>`;
}
