import { useState } from "preact/hooks";
import { get, post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem, RulesInWords } from "../../base/parts.js";
import { useLoaded, useSettled } from "../../base/requests.js";
import { language, t } from "../../base/words.js";
import { Picture } from "../../paper/picture.js";

/** @import { Draft, GuideStep } from "../../base/types.js" */

/** The server plays a match for the pictures, so it is not asked at every tap of a stepper. */
const PAUSE = 500;

/**
 * How to play a set-up that is being chosen. While that is refused, the last guide stays and the form says why.
 * @param {{draft: Draft}} props
 */
export function Guide({ draft }) {
  const settled = useSettled(draft, PAUSE);
  const { value, failure } = useLoaded(() => post("guides", settled), [settled, language()]);
  return html`<${Steps} steps=${value} failure=${failure} />`;
}

/** @param {{matchId: string}} props */
export function GuideButton({ matchId }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" onClick=${() => setOpen(true)}><${Icon} name="question" />${t("guide.title")}</button>
    ${open && html`<${Dialog} title=${t("guide.title")} onClose=${() => setOpen(false)}><${MatchGuide} matchId=${matchId} /><//>`}`;
}

/** @param {{matchId: string}} props */
function MatchGuide({ matchId }) {
  const load = async () => post("guides", await get(`matches/${matchId}/draft`));
  const { value, failure } = useLoaded(load, [matchId, language()]);
  return html`<${Steps} steps=${value} failure=${failure} />`;
}

/**
 * What differs from the usual game, and then the steps with their pictures.
 * @param {{steps?: GuideStep[], failure?: string}} props
 */
function Steps({ steps, failure }) {
  if (!steps)
    return failure ? html`<${Problem} text=${failure} />` : html`<p class="guide-to-come" aria-busy="true" />`;
  const changes = steps.filter((step) => step.changed).map((step) => step.text);
  return html`
    ${changes.length > 0 && html`<div class="guide-changes"><h3>${t("guide.changes")}</h3><${RulesInWords} lines=${changes} /></div>`}
    <ol class="guide">
      ${steps
        .filter((step) => !step.changed)
        .map(
          ({ text, panels }) => html`
            <li>
              <div class="illustration">${panels.map((panel) => html`<${Picture} panel=${panel} explained />`)}</div>
              <p>${text}</p>
            </li>`,
        )}
    </ol>`;
}
