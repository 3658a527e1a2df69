import { useState } from "preact/hooks";
import { withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { inked, type usePeople } from "../../base/people";
import type { Player, Profile } from "../../base/wire";
import { t } from "../../base/words";
import { PeopleDialog } from "./people-dialog";
import { choosing, type Places, seating, unseating } from "./players";

const PLAYERS: Player[] = ["human", "friend", "bot:gentle", "bot:easy", "bot:normal", "bot:hard"];

/** The remembered person in each seat, or null. */
export const seatedPeople = (players: Player[], { names }: Places, people: Profile[]): (Profile | null)[] =>
  players.map((player, seat) => (player === "human" && people.find(({ name }) => name === names[seat])) || null);

type SeatFieldsProps = {
  players: Player[];
  places: Places;
  onPlaces: (change: (last: Places) => Places) => void;
  people: ReturnType<typeof usePeople>;
};

/** Who sits where: a tap on a name gives that person the next seat. */
export function SeatFields({ players, places, onPlaces, people }: SeatFieldsProps) {
  const [editing, setEditing] = useState(false);
  const seated = seatedPeople(players, places, people.all);
  const seat = (name: string) => onPlaces((last) => seating(last, players, name));
  const unseat = (name: string) => onPlaces((last) => unseating(last, name));

  return (
    <>
      <div class="name-tags" role="group" aria-label={t("people.who")}>
        {people.all.map((person) => {
          const playing = seated.includes(person);
          return (
            <button
              key={person.name}
              type="button"
              class="name-tag"
              style={inked(person.colour)}
              aria-pressed={playing}
              onClick={() => (playing ? unseat : seat)(person.name)}
            >
              <Icon name={playing ? "tick" : "person"} />
              <bdi>{person.name}</bdi>
            </button>
          );
        })}
        <button type="button" class="quiet" onClick={() => setEditing(true)}>
          <Icon name="plus" />
          {t(people.all.length > 0 ? "people.title" : "people.first")}
        </button>
      </div>
      <div class="fields">
        {players.map((player, index) => {
          const person = seated[index];
          return (
            <label>
              <span>{t("setup.seat", index + 1)}</span>
              <select
                value={player}
                class={person ? "named" : ""}
                style={person ? inked(person.colour) : undefined}
                onChange={withValue((value) => onPlaces((last) => choosing(last, index, value as Player)))}
              >
                {PLAYERS.map((each) => (
                  <option value={each}>
                    {each === "human" && person ? person.name : t(`player.${each.replace(":", ".")}`)}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      {editing && (
        <PeopleDialog people={people} onAdded={seat} onForgotten={unseat} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
