import { useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { t } from "../../base/words.js";
import { Picture } from "../../paper/picture.js";

/** @import { Draft, Panel } from "../../base/types.js" */

/**
 * A sample match of the draft. While the draft cannot be played, the last good picture stays, under the reason.
 * @param {{draft: Draft, playable: boolean, problem?: string}} props
 */
export function LivePicture({ draft, playable, problem }) {
  const [enlarged, setEnlarged] = useState(false);
  /** @type {{value?: Panel[], failure?: string}} */
  const { value: panels = [], failure } = useLoaded(
    () => (playable ? post("pictures", draft) : Promise.reject("")),
    [draft],
  );
  const pictures = panels.map(
    (panel) => html`<div key=${panel.id} class="illustration"><${Picture} panel=${panel} whole /></div>`,
  );
  return html`
    <div class="live-picture paper ${playable ? "" : "stale"}">
      <button type="button" class="flat" aria-label=${t("workshop.enlarge")} onClick=${() => setEnlarged(true)}>${pictures}</button>
      <div class="over-picture" tabindex=${problem || failure ? 0 : undefined}><${Problem} text=${problem || failure} /></div>
    </div>
    ${enlarged && html`<${Dialog} title=${t("workshop.picture")} onClose=${() => setEnlarged(false)}><div class="enlarged">${pictures}</div><//>`}`;
}
