import type { Draft } from "../../base/types";
import type { OptionField, SetupForm } from "../../base/wire";
import { OptionFields } from "./option-fields";
import { FIRST, PLAYERS, seatCountOf } from "./seat-settings";
import { type Edit, setterFor } from "./settings";

type GameOptionsProps = { form: SetupForm; draft: Draft; edit: Edit; seatName: (number: number) => string };

/** The game's options, apart from the number of seats. Who goes first leads, and offers only the seats that exist. */
export function GameOptions({ form, draft, edit, seatName }: GameOptionsProps) {
  const { count } = seatCountOf(form, draft);
  const withSeatNames = (field: OptionField): OptionField => ({
    ...field,
    choices: field.choices.flatMap((choice) => {
      const seat = Number(choice.value);
      if (Number.isNaN(seat)) return [choice];
      return seat <= count ? [{ ...choice, name: seatName(seat) }] : [];
    }),
  });
  const fields = [
    ...form.options.filter(({ key }) => key === FIRST && count > 1).map(withSeatNames),
    ...form.options.filter(({ key }) => key !== FIRST && key !== PLAYERS),
  ];
  return <OptionFields fields={fields} typed={draft.settings} onSet={setterFor(edit)} />;
}
