import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { chooseName, chosenName } from "../../base/identity";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { Screen, Seat } from "../../base/wire";
import { t } from "../../base/words";
import { peopleAt } from "../../live/people";

type NameFieldProps = {
  label: string;
  name: string;
  onName: (name: string) => void;
  onDone?: () => void;
};

export function NameField({ label, name, onName, onDone }: NameFieldProps) {
  return (
    <label class="stacked">
      <span>{label}</span>
      <input type="text" required autocomplete="nickname" value={name} onBlur={onDone} onInput={withValue(onName)} />
    </label>
  );
}

/**
 * Names the people at this screen.
 * `introduce` gives an unnamed player the name that they last used.
 */
export function Names({ screen, introduce }: { screen: Screen; introduce?: boolean }) {
  const people = peopleAt(screen);
  return people.map((seat) => (
    <NameForm key={seat.number} matchId={screen.id} seat={seat} own={people.length === 1} introduce={introduce} />
  ));
}

type NameFormProps = {
  matchId: string;
  seat: Seat;
  own: boolean;
  introduce?: boolean;
};

/** `own` unless the screen is shared. */
function NameForm({ matchId, seat, own, introduce }: NameFormProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const [saved, setSaved] = useState(false);
  const { failure, run } = useAction();
  const name = typed ?? (seat.named ? seat.name : own ? chosenName() : "");
  const save = () =>
    run(async () => {
      await post("/api/matches/{id}/names", { path: { id: matchId }, body: { seat: seat.number, name } });
      if (own) chooseName(name);
      setSaved(true);
    });
  useEffect(() => {
    if (introduce && name && !seat.named) save();
  }, []);

  const type = (text: string) => {
    setTyped(text);
    setSaved(false);
  };
  return (
    <>
      <form class="one-line naming" onSubmit={submitting(save)}>
        <NameField
          label={own ? t("name.own") : t("name.of", seat.number)}
          name={name}
          onName={type}
          onDone={() => typed?.trim() && !saved && save()}
        />
        <button type="submit">{t("name.save")}</button>
      </form>
      <p class="aside outcome" role="status">
        {saved && typed !== null && t("name.saved")}
      </p>
      <Problem text={failure} />
    </>
  );
}
