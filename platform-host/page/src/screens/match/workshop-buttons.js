import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { go, workshopOf } from "../../base/routes.js";
import { t } from "../../base/words.js";
import { useLook } from "../../look/look.js";
import { openWorkshop, triedIn } from "../variants/work.js";

/** @param {{matchId: string}} props */
export function BackToWorkshop({ matchId }) {
  const base = triedIn(matchId);
  return (
    base &&
    html`<button type="button" onClick=${() => go(workshopOf(base))}><${Icon} name="pencil" />${t("workshop.back")}</button>`
  );
}

/**
 * Takes a match's set-up to the workshop, with the look that it is shown in.
 * @param {{matchId: string}} props
 */
export function SaveAsVariant({ matchId }) {
  const { id, forChildren } = useLook();
  const { busy, failure, run } = useAction();
  const open = async () => {
    const { base, rules, settings, name } = await get(`matches/${matchId}/draft`);
    openWorkshop({ base: id || base, rules, settings, complete: true, name, forChildren }, "save");
  };
  return html`
    <button type="button" disabled=${busy} onClick=${() => run(open)}><${Icon} name="star" />${t("workshop.from-match")}</button>
    <${Problem} text=${failure} />`;
}
