import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem, RulesInWords } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { printOut, tryOut } from "../../base/routes.js";
import { entitle, t } from "../../base/words.js";
import { Look, styled } from "../../look/look.js";
import { HeadStart } from "../setup/head-start.js";
import { HouseRules } from "../setup/house-rules.js";
import { Blamed, OptionFields } from "../setup/option-fields.js";
import { edited, setterFor } from "../setup/settings.js";
import { startMatch, usualPlayers } from "../setup/start-match.js";
import { VariantEditor } from "../variants/variant-editor.js";
import { alike, keepWork, undone, untouched, withStep, workOn } from "../variants/work.js";
import { Fairness } from "./fairness.js";
import { Formulas } from "./formulas.js";
import { LivePicture } from "./live-picture.js";
import { Pieces } from "./pieces.js";
import { useWorkshop } from "./use-workshop.js";

/** @import { Draft, Session } from "../../base/types.js" */
/** @import { Edit } from "../setup/settings.js" */
/** @import { Work } from "../variants/work.js" */

const ICONS = { pieces: "squares", rules: "list", formulas: "formula", fair: "scales", save: "star" };

/**
 * Where a game's rules are changed with no code.
 * @param {{id: string, session: Session}} props
 */
export function WorkshopScreen({ id, session }) {
  const [work, setWork] = useState(() => workOn(id));
  /** @param {(work: Work) => Work} change */
  const rework = (change) => setWork((last) => keepWork(change(last)));
  const { draft } = work;
  const { value, failure } = useWorkshop(work, session, (drawings) =>
    rework((last) => ({ ...last, draft: { ...last.draft, settings: { ...last.draft.settings, ...drawings } } })),
  );
  const starting = useAction();
  useEffect(() => entitle(t("workshop.title")), [session]);

  /** @type {(next: Draft, typedInto?: string) => void} */
  const change = (next, typedInto) => rework((last) => withStep(last, next, typedInto));
  const afresh = html`<button type="button" class="quiet" disabled=${alike(draft, untouched(id))} onClick=${() => change(untouched(id))}>${t("workshop.afresh")}</button>`;
  if (!value) return failure && html`<${Problem} text=${failure} />${afresh}`;

  const { base, form, tables, formulas, asked } = value;
  const look = styled(base, draft);
  const playable = form.refusal === null;
  /** @type {Edit} */
  const edit = (alter, typedInto) => rework((last) => withStep(last, edited(last.draft, form, alter), typedInto));
  const shared = { form, draft, edit };

  const tabs = Object.entries({
    pieces: tables.length > 0 && html`<${Pieces} tables=${tables} ...${shared} />`,
    rules: html`
      ${form.handicaps.seats.length > 0 && html`<section class="paper"><${HeadStart} ...${shared} /></section>`}
      <section class="paper">
        <h2>${t("setup.options")}</h2>
        <${OptionFields} fields=${form.options} typed=${draft.settings} onSet=${setterFor(edit)} />
      </section>
      ${form.rules.length > 0 && html`<${HouseRules} rules=${form.rules} draft=${draft} onChange=${change} onSet=${setterFor(edit)} />`}`,
    formulas: formulas.length > 0 && html`<${Formulas} questions=${formulas} ...${shared} />`,
    fair: html`<${Fairness} key=${JSON.stringify(asked)} draft=${asked} playable=${playable} />`,
    save: html`<${VariantEditor} base=${base} draft=${draft} playable=${playable} session=${session} onChange=${change} />`,
  }).filter(([, content]) => content);
  const [open] = tabs.find(([name]) => name === work.tab) ?? tabs[0];
  /** @param {string} tab */
  const turnTo = (tab) => {
    rework((last) => ({ ...last, tab }));
    scrollTo(0, Math.min(scrollY, document.querySelector("main")?.offsetTop ?? 0));
  };

  return html`
    <${Look.Provider} value=${look}><${Blamed.Provider} value=${form.fault}>
      <h1 class="workshop-title">${t("workshop.of", draft.name || base.name)}</h1>
      <div class="workshop">
        <div class="easel">
          <${LivePicture} draft=${asked} playable=${playable} problem=${form.refusal ?? failure ?? starting.failure} />
          <div class="buttons">
            <button type="button" class="primary" disabled=${!playable || starting.busy}
              onClick=${() => starting.run(() => startMatch(draft, usualPlayers(form.seats, look)))}><${Icon} name="play" />${t("workshop.try")}</button>
            <button type="button" disabled=${work.earlier.length === 0} onClick=${() => rework(undone)}><${Icon} name="undo" />${t("workshop.undo")}</button>
          </div>
          <nav class="tabs" aria-label=${t("workshop.title")}>
            ${tabs.map(
              ([
                name,
              ]) => html`<button type="button" key=${name} aria-pressed=${name === open} onClick=${() => turnTo(name)}>
                <${Icon} name=${ICONS[/** @type {keyof typeof ICONS} */ (name)]} />${t(`workshop.tab.${name}`)}
              </button>`,
            )}
          </nav>
        </div>
        <div class="column">
          ${tabs.map(([name, content]) => html`<div key=${name} class="column" hidden=${name !== open}>${content}</div>`)}
          <section class="paper margined">
            <h2>${t("rules")}</h2>
            <${RulesInWords} lines=${form.explanation} />
            ${!playable && html`<p class="aside">${t("setup.no-rules")}</p>`}
            <div class="buttons">
              <button type="button" disabled=${!playable} onClick=${() => tryOut(draft)}><${Icon} name="letter" />${t("workshop.players")}</button>
              <button type="button" disabled=${!playable} onClick=${() => printOut(draft)}><${Icon} name="printer" />${t("print.open")}</button>
              ${afresh}
            </div>
          </section>
        </div>
      </div>
    <//><//>`;
}
