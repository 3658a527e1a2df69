import { useState } from "preact/hooks";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { inked } from "../../base/people.js";
import { t } from "../../base/words.js";
import { PeopleDialog } from "./people-dialog.js";
import { choosing, seating, unseating } from "./players.js";

/** @import { Profile, usePeople } from "../../base/people.js" */
/** @import { Places } from "./players.js" */

const PLAYERS = ["human", "friend", "bot:gentle", "bot:easy", "bot:normal", "bot:hard"];

/**
 * The remembered person in each seat, or null.
 * @type {(players: string[], places: Places, people: Profile[]) => (Profile | null)[]}
 */
export const seatedPeople = (players, { names }, people) =>
  players.map((player, seat) => (player === "human" && people.find(({ name }) => name === names[seat])) || null);

/**
 * Who sits where: a tap on a name gives that person the next seat.
 * @param {object} props
 * @param {string[]} props.players
 * @param {Places} props.places
 * @param {(change: (last: Places) => Places) => void} props.onPlaces
 * @param {ReturnType<typeof usePeople>} props.people
 */
export function SeatFields({ players, places, onPlaces, people }) {
  const [editing, setEditing] = useState(false);
  const seated = seatedPeople(players, places, people.all);
  /** @param {string} name */
  const seat = (name) => onPlaces((last) => seating(last, players, name));
  /** @param {string} name */
  const unseat = (name) => onPlaces((last) => unseating(last, name));

  return html`
    <div class="name-tags" role="group" aria-label=${t("people.who")}>
      ${people.all.map((person) => {
        const playing = seated.includes(person);
        return html`
          <button key=${person.name} type="button" class="name-tag" style=${inked(person.colour)} aria-pressed=${playing}
            onClick=${() => (playing ? unseat : seat)(person.name)}><${Icon} name=${playing ? "tick" : "person"} /><bdi>${person.name}</bdi></button>`;
      })}
      <button type="button" class="quiet" onClick=${() => setEditing(true)}><${Icon} name="plus" />${t(people.all.length > 0 ? "people.title" : "people.first")}</button>
    </div>
    <div class="fields">
      ${players.map((player, index) => {
        const person = seated[index];
        return html`
          <label>
            <span>${t("setup.seat", index + 1)}</span>
            <select value=${player} class=${person ? "named" : ""} style=${person && inked(person.colour)}
              onChange=${withValue((value) => onPlaces((last) => choosing(last, index, value)))}>
              ${PLAYERS.map((each) => html`<option value=${each}>${each === "human" && person ? person.name : t(`player.${each.replace(":", ".")}`)}</option>`)}
            </select>
          </label>`;
      })}
    </div>
    ${editing && html`<${PeopleDialog} people=${people} onAdded=${seat} onForgotten=${unseat} onClose=${() => setEditing(false)} />`}`;
}
