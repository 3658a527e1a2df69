import { useState } from "preact/hooks";
import { submitting, withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { COLOURS, inked } from "../../base/people.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";
import { freeName, personCalled } from "./namesakes.js";

/** @import { Profile, usePeople } from "../../base/people.js" */

/**
 * Adds people, changes their colours and forgets them.
 * @param {object} props
 * @param {ReturnType<typeof usePeople>} props.people
 * @param {(name: string) => void} props.onAdded
 * @param {(name: string) => void} props.onForgotten
 * @param {() => void} props.onClose
 */
export function PeopleDialog({ people, onAdded, onForgotten, onClose }) {
  const [name, setName] = useState("");
  const { busy, failure, run } = useAction();
  const [taken, setTaken] = useState(/** @type {Profile | null} */ (null));

  /** @param {string} newName */
  async function add(newName) {
    const now = await people.remember({ name: newName, colour: rarestColour(people.all) });
    const added = now.find((person) => !people.all.some((before) => before.name === person.name));
    if (added) onAdded(added.name);
    type("");
  }

  /** @param {string} text */
  function type(text) {
    setName(text);
    setTaken(null);
  }

  function submit() {
    const known = personCalled(name, people.all);
    if (known) setTaken(known);
    else if (!busy) run(() => add(name));
  }

  const second = taken && freeName(taken.name, people.all);
  return html`
    <${Dialog} title=${t("people.title")} onClose=${onClose}>
      <form class="one-line" onSubmit=${submitting(submit)}>
        <label class="stacked">
          <span>${t("people.name")}</span>
          <input type="text" required autofocus autocomplete="off" value=${name} onInput=${withValue(type)} />
        </label>
        <button type="submit">${t("people.add")}</button>
      </form>
      ${
        second &&
        html`<p role="status">${t("people.taken", taken.name)}</p>
          <p><button type="button" disabled=${busy} onClick=${() => run(() => add(second))}>${t("people.add-namesake", second)}</button></p>`
      }
      <${Problem} text=${failure} />
      <ul class="people">
        ${people.all.map(
          (person) => html`
            <li key=${person.name} style=${inked(person.colour)}>
              <bdi>${person.name}</bdi>
              <button type="button" class="quiet only-icon" aria-label=${t("people.forget", person.name)}
                onClick=${() => run(() => people.forget(person.name).then(() => onForgotten(person.name)))}><${Icon} name="bin" /></button>
              <${Pens} person=${person} onPick=${(/** @type {string} */ colour) => run(() => people.remember({ ...person, colour }))} />
            </li>`,
        )}
      </ul>
      <p class="aside">${t("people.about")}</p>
    <//>`;
}

/** @param {{person: Profile, onPick: (colour: string) => void}} props */
function Pens({ person, onPick }) {
  return html`
    <div class="pens" role="group" aria-label=${t("people.colour-of", person.name)}>
      ${COLOURS.map(
        (colour) => html`
          <button type="button" class="only-icon" style=${inked(colour)} aria-label=${t(`colour.${colour}`)}
            aria-pressed=${colour === person.colour} onClick=${() => onPick(colour)}>${colour === person.colour && html`<${Icon} name="tick" />`}</button>`,
      )}
    </div>`;
}

/** @param {Profile[]} people */
function rarestColour(people) {
  /** @param {string} colour */
  const owners = (colour) => people.filter((person) => person.colour === colour).length;
  return COLOURS.reduce((rarest, colour) => (owners(colour) < owners(rarest) ? colour : rarest));
}
