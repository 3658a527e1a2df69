import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { submitting, withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { chooseName, chosenName } from "../../base/identity.js";
import { Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";
import { peopleAt } from "../../live/people.js";

/** @import { Screen, Seat } from "../../live/types.js" */

/** @param {{label: string, name: string, onName: (name: string) => void, onDone?: () => void}} props */
export function NameField({ label, name, onName, onDone }) {
  return html`
    <label class="stacked">
      <span>${label}</span>
      <input type="text" required autocomplete="nickname" value=${name} onBlur=${onDone}
        onInput=${withValue(onName)} />
    </label>`;
}

/**
 * Names the people at this screen.
 * @param {{screen: Screen, introduce?: boolean}} props `introduce` gives an unnamed player the name that they last used
 */
export function Names({ screen, introduce }) {
  const people = peopleAt(screen);
  return people.map(
    (seat) =>
      html`<${NameForm} key=${seat.number} matchId=${screen.id} seat=${seat} own=${people.length === 1} introduce=${introduce} />`,
  );
}

/** @param {{matchId: string, seat: Seat, own: boolean, introduce?: boolean}} props `own` unless the screen is shared */
function NameForm({ matchId, seat, own, introduce }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [saved, setSaved] = useState(false);
  const { failure, run } = useAction();
  const name = typed ?? (seat.named ? seat.name : own ? chosenName() : "");
  const save = () =>
    run(async () => {
      await post(`matches/${matchId}/names`, { seat: seat.number, name });
      if (own) chooseName(name);
      setSaved(true);
    });
  useEffect(() => {
    if (introduce && name && !seat.named) save();
  }, []);

  /** @param {string} text */
  const type = (text) => {
    setTyped(text);
    setSaved(false);
  };
  return html`
    <form class="one-line naming" onSubmit=${submitting(save)}>
      <${NameField} label=${own ? t("name.own") : t("name.of", seat.number)} name=${name} onName=${type}
        onDone=${() => typed?.trim() && !saved && save()} />
      <button type="submit">${t("name.save")}</button>
    </form>
    <p class="aside outcome" role="status">${saved && typed !== null && t("name.saved")}</p>
    <${Problem} text=${failure} />`;
}
