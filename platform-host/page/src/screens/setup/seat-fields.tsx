import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { inked, type usePeople } from "../../base/people";
import type { Profile } from "../../base/wire";
import { t } from "../../base/words";
import type { SeatCount } from "../form/seat-settings";
import { KINDS, type Kind, type Seat, withoutPerson, withPerson, withSeatAdded } from "./lineup";
import { PeopleDialog } from "./people-dialog";

export const personIn = (seat: Seat, people: Profile[]): Profile | null =>
  people.find(({ name }) => name === seat.name) ?? null;

type SeatFieldsProps = {
  seats: Seat[];
  limits: SeatCount;
  people: ReturnType<typeof usePeople>;
  onChange: (seats: Seat[]) => void;
  onRemove: (index: number) => void;
};

/** Who plays: a row for each seat, and the remembered names, which take the next seat when tapped. */
export function SeatFields({ seats, limits, people, onChange, onRemove }: SeatFieldsProps) {
  const [editingNames, setEditingNames] = useState(false);
  const seat = (name: string) => onChange(withPerson(seats, name, limits.most));
  const unseat = (name: string) => onChange(withoutPerson(seats, name));

  const list = useRef<HTMLUListElement>(null);
  const shown = useRef(seats.length);
  useLayoutEffect(() => {
    // The button that added or removed a seat may have gone, and a keyboard would then start again from the top.
    const focusIsLost = shown.current !== seats.length && document.activeElement === document.body;
    if (focusIsLost) list.current?.focus({ preventScroll: true });
    shown.current = seats.length;
  }, [seats.length]);

  return (
    <>
      <div class="heading-row">
        <h2 id="who-plays">{t("people.who")}</h2>
        <button type="button" class="quiet" onClick={() => setEditingNames(true)}>
          {t(people.all.length > 0 ? "people.title" : "people.first")}
        </button>
      </div>
      <div class="name-tags">
        {people.all.map(({ name, colour }) => {
          const playing = seats.some((each) => each.name === name);
          return (
            <button
              key={name}
              type="button"
              class="name-tag"
              style={inked(colour)}
              aria-pressed={playing}
              onClick={() => (playing ? unseat(name) : seat(name))}
            >
              <Icon name={playing ? "tick" : "person"} />
              <bdi>{name}</bdi>
            </button>
          );
        })}
      </div>
      {/* The key makes the buttons new, so that the second half of a double tap adds or removes no other seat. */}
      <ul ref={list} key={seats.length} class="lineup" tabIndex={-1} aria-labelledby="who-plays">
        {seats.map((each, index) => (
          <SeatRow
            number={index + 1}
            kind={each.kind}
            person={personIn(each, people.all)}
            onChoose={(kind) => onChange(seats.with(index, { kind, chosen: true }))}
            onRemove={seats.length > limits.fewest ? () => onRemove(index) : undefined}
          />
        ))}
        {limits.fewest < limits.most && (
          <li>
            {seats.length < limits.most && (
              <button type="button" class="quiet" onClick={() => onChange(withSeatAdded(seats))}>
                <Icon name="plus" />
                {t("lineup.add")}
              </button>
            )}
            {limits.fewest === 1 && seats.length === 2 && (
              <button type="button" class="quiet" onClick={() => onRemove(seats[0].kind === "human" ? 1 : 0)}>
                {t("lineup.alone")}
              </button>
            )}
          </li>
        )}
      </ul>
      {editingNames && (
        <PeopleDialog people={people} onAdded={seat} onForgotten={unseat} onClose={() => setEditingNames(false)} />
      )}
    </>
  );
}

type SeatRowProps = {
  number: number;
  kind: Kind;
  person: Profile | null;
  onChoose: (kind: Kind) => void;
  onRemove?: () => void;
};

function SeatRow({ number, kind, person, onChoose, onRemove }: SeatRowProps) {
  return (
    <li>
      <label>
        <span>{t("setup.seat", number)}</span>
        <select
          value={kind}
          class={person ? "named" : ""}
          style={person ? inked(person.colour) : undefined}
          onChange={withValue((value) => onChoose(value as Kind))}
        >
          {KINDS.map((each) => (
            <option value={each}>{each === "human" && person ? person.name : t(`player.${each}`)}</option>
          ))}
        </select>
      </label>
      {onRemove && (
        <button type="button" class="quiet only-icon" onClick={onRemove}>
          <Icon name="bin" />
          <span class="unseen">{t("lineup.remove", number)}</span>
        </button>
      )}
    </li>
  );
}
