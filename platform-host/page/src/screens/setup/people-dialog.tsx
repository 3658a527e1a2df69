import { useState } from "preact/hooks";
import { submitting, withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { Dialog, Problem } from "../../base/parts";
import { COLOURS, inked, type usePeople } from "../../base/people";
import { useAction } from "../../base/requests";
import type { Colour, Profile } from "../../base/wire";
import { t } from "../../base/words";
import { freeName, personCalled } from "./namesakes";

type PeopleDialogProps = {
  people: ReturnType<typeof usePeople>;
  onAdded: (name: string) => void;
  onForgotten: (name: string) => void;
  onClose: () => void;
};

/** Adds people, changes their colours and forgets them. */
export function PeopleDialog({ people, onAdded, onForgotten, onClose }: PeopleDialogProps) {
  const [name, setName] = useState("");
  const { busy, failure, run } = useAction();
  const [taken, setTaken] = useState<Profile | null>(null);

  async function add(newName: string) {
    const now = await people.remember({ name: newName, colour: rarestColour(people.all) });
    const added = now.find((person) => !people.all.some((before) => before.name === person.name));
    if (added) onAdded(added.name);
    type("");
  }

  function type(text: string) {
    setName(text);
    setTaken(null);
  }

  function submit() {
    const known = personCalled(name, people.all);
    if (known) setTaken(known);
    else if (!busy) run(() => add(name));
  }

  const second = taken && freeName(taken.name, people.all);
  return (
    <Dialog title={t("people.title")} onClose={onClose}>
      <form class="one-line" onSubmit={submitting(submit)}>
        <label class="stacked">
          <span>{t("people.name")}</span>
          <input type="text" required autofocus autocomplete="off" value={name} onInput={withValue(type)} />
        </label>
        <button type="submit">{t("people.add")}</button>
      </form>
      {second && (
        <>
          <p role="status">{t("people.taken", taken.name)}</p>
          <p>
            <button type="button" disabled={busy} onClick={() => run(() => add(second))}>
              {t("people.add-namesake", second)}
            </button>
          </p>
        </>
      )}
      <Problem text={failure} />
      <ul class="people">
        {people.all.map((person) => (
          <li key={person.name} style={inked(person.colour)}>
            <bdi>{person.name}</bdi>
            <button
              type="button"
              class="quiet only-icon"
              aria-label={t("people.forget", person.name)}
              onClick={() => run(() => people.forget(person.name).then(() => onForgotten(person.name)))}
            >
              <Icon name="bin" />
            </button>
            <Pens person={person} onPick={(colour) => run(() => people.remember({ ...person, colour }))} />
          </li>
        ))}
      </ul>
      <p class="aside">{t("people.about")}</p>
    </Dialog>
  );
}

function Pens({ person, onPick }: { person: Profile; onPick: (colour: Colour) => void }) {
  return (
    <div class="pens" role="group" aria-label={t("people.colour-of", person.name)}>
      {COLOURS.map((colour) => (
        <button
          type="button"
          class="only-icon"
          style={inked(colour)}
          aria-label={t(`colour.${colour}`)}
          aria-pressed={colour === person.colour}
          onClick={() => onPick(colour)}
        >
          {colour === person.colour && <Icon name="tick" />}
        </button>
      ))}
    </div>
  );
}

function rarestColour(people: Profile[]) {
  const owners = (colour: Colour) => people.filter((person) => person.colour === colour).length;
  return COLOURS.reduce((rarest, colour) => (owners(colour) < owners(rarest) ? colour : rarest));
}
