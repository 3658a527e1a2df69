import { useEffect } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { useKeptInHistory } from "../../base/kept-in-history.js";
import { PinnedProblem, Problem, RulesInWords } from "../../base/parts.js";
import { usePeople } from "../../base/people.js";
import { useAction, useLoaded } from "../../base/requests.js";
import { printOut } from "../../base/routes.js";
import { entitle, t } from "../../base/words.js";
import { Look, styled } from "../../look/look.js";
import { Guide } from "../guide/guide.js";
import { HeadStart } from "./head-start.js";
import { HouseRules } from "./house-rules.js";
import { Blamed, OptionFields } from "./option-fields.js";
import { inviting, NO_PLACES } from "./players.js";
import { SeatFields, seatedPeople } from "./seat-fields.js";
import { edited, setterFor } from "./settings.js";
import { startMatch, usualPlayers } from "./start-match.js";
import { useDraft } from "./use-draft.js";

/** @import { Card, Draft, Form, Session } from "../../base/types.js" */

/** @param {{id: string, initial?: Draft, session: Session}} props */
export function SetupScreen({ id, initial, session }) {
  const { draft, change, toWorkshop } = useDraft(id, initial);
  const [places, setPlaces] = useKeptInHistory("places", NO_PLACES);
  const people = usePeople();

  /** @type {{value?: {base: Card, form: Form}, failure?: string}} */
  const { value, failure } = useLoaded(() => post("setups", draft), [draft.rules, draft.settings, session]);
  const starting = useAction();
  const name = initial?.name || (value?.base.name ?? "");
  useEffect(() => entitle(name), [name, session]);

  if (!value) return html`<${Problem} text=${failure} />`;
  const { base, form } = value;
  const look = styled(base, draft);
  const players = usualPlayers(form.seats, look).map((usual, seat) => places.chosen[seat] ?? usual);

  const stopped = starting.busy || form.refusal !== null;
  /** @param {string[]} seated */
  const start = (seated) => starting.run(() => startMatch(draft, seated, seatedPeople(seated, places, people.all)));
  /** @type {import("./settings.js").Edit} */
  const edit = (alter) => change(form, (last) => edited(last, form, alter));
  const set = setterFor(edit);

  return html`
    <${Blamed.Provider} value=${form.fault}><div class="setup ${look.forChildren ? "for-children" : ""}">
      <section class="paper margined opening">
        <h1>${name}</h1>
        <p>${initial?.description ?? base.description}</p>
        <${SeatFields} players=${players} places=${places} onPlaces=${setPlaces} people=${people} />
        <${HeadStart} form=${form} draft=${draft} edit=${edit} />
        <div class="buttons">
          <button type="button" class="primary" disabled=${stopped} onClick=${() => start(players)}><${Icon} name="play" />${t("setup.start")}</button>
          ${players.length > 1 && html`<button type="button" disabled=${stopped} onClick=${() => start(inviting(players, places.chosen))}><${Icon} name="letter" />${t("setup.invite")}</button>`}
          <button type="button" onClick=${() => toWorkshop(form)}><${Icon} name="pencil" />${t("workshop.open")}</button>
        </div>
      </section>
      <section class="paper how-to-play">
        <h2>${t("guide.title")}</h2>
        <${Look.Provider} value=${look}><${Guide} draft=${draft} /><//>
      </section>
      <section class="paper margined">
        <h2>${t("rules")}</h2>
        <${RulesInWords} lines=${form.explanation} />
        ${form.refusal && html`<p class="aside">${t("setup.no-rules")}</p>`}
        <button type="button" disabled=${form.refusal !== null} onClick=${() => printOut(draft)}><${Icon} name="printer" />${t("print.open")}</button>
      </section>
      <div class="column">
        ${form.rules.length > 0 && html`<${HouseRules} rules=${form.rules} draft=${draft} onChange=${(/** @type {Draft} */ next) => change(form, next)} onSet=${set} />`}
        <section class="paper">
          <h2>${t("setup.options")}</h2>
          <${OptionFields} fields=${form.options} typed=${draft.settings} onSet=${set} />
        </section>
        </div>
    </div><//>
    <${PinnedProblem} text=${form.refusal ?? failure ?? starting.failure} />`;
}
