import { useState } from "preact/hooks";
import { post } from "../api.js";
import { html } from "../html.js";
import { Icon } from "../icon.js";
import { useLook } from "../look/look.js";
import { Dialog, Problem } from "../parts.js";
import { useLoaded } from "../requests.js";
import { Picture } from "../scene/picture.js";
import { language, t } from "../words.js";

/** @import { Draft, GuideStep } from "../types.js" */

/**
 * How to play, in steps with pictures.
 * @param {{draft: Draft}} props
 */
export function Guide({ draft }) {
  /** @type {{value?: GuideStep[], failure?: string}} */
  const { value: steps, failure } = useLoaded(() => post("guides", draft), [draft.base, language()]);
  if (!steps)
    return failure ? html`<${Problem} text=${failure} />` : html`<p class="guide-to-come" aria-busy="true" />`;
  return html`
    <ol class="guide">
      ${steps.map(
        ({ text, panels }) => html`
          <li>
            <div class="illustration">${panels.map((panel) => html`<${Picture} panel=${panel} explained />`)}</div>
            <p>${text}</p>
          </li>`,
      )}
    </ol>`;
}

/** Opens the guide to the match's game, if that is still in the library. */
export function GuideButton() {
  const { id } = useLook();
  const [open, setOpen] = useState(false);
  if (!id) return null;
  return html`
    <button type="button" onClick=${() => setOpen(true)}><${Icon} name="question" />${t("guide.title")}</button>
    ${open && html`<${Dialog} title=${t("guide.title")} onClose=${() => setOpen(false)}><${Guide} draft=${{ base: id, settings: {} }} /><//>`}`;
}
