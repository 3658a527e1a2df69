import { useEffect } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { entitle, t } from "../../base/words.js";
import { Pages } from "./pages.js";

/** @import { Blank, Draft, Session } from "../../base/types.js" */

/**
 * A variant's blank sheets, as they will come out of a printer.
 * @param {{id: string, initial?: Draft, session: Session}} props
 */
export function PrintScreen({ id, initial, session }) {
  /** @type {{value?: Blank, failure?: string}} */
  const { value: blank, failure } = useLoaded(() => post("blanks", initial ?? { base: id }), [session]);
  useEffect(() => entitle(blank?.name ?? ""), [blank]);
  if (!blank) return html`<${Problem} text=${failure} />`;
  return html`
    <section class="paper print-bar">
      <div>
        <h1>${t("print.title", blank.name)}</h1>
        <p>${t("print.how")}</p>
      </div>
      <button type="button" class="primary" onClick=${() => print()}><${Icon} name="printer" />${t("print.print")}</button>
    </section>
    <div class="pages"><${Pages} blank=${blank} /></div>`;
}
