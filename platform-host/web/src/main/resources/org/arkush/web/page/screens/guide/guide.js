import { useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { language, t } from "../../base/words.js";
import { useLook } from "../../look/look.js";
import { Picture } from "../../paper/picture.js";

/** @import { Draft, GuideStep } from "../../base/types.js" */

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
