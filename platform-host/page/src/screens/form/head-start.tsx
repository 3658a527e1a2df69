import { withValue } from "../../base/events";
import type { Draft } from "../../base/types";
import type { OptionField, SeatOptions, SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { OptionFields } from "./option-fields";
import { type Edit, setterFor, without } from "./settings";

type HeadStartProps = { form: SetupForm; draft: Draft; edit: Edit; seatName: (number: number) => string };

/** Gives one player a head start, says what it amounts to, and lets each player's own options be set by hand. */
export function HeadStart({ form, draft, edit, seatName }: HeadStartProps) {
  const { sizes, seats } = form.handicaps;
  if (seats.length === 0) return null;
  const settings = draft.complete ? draft.settings : { ...form.settings, ...draft.settings };
  const favoured = seats.find(({ key }) => (settings[key] ?? "none") !== "none");
  /** @param choice a seat's key and a size, or nothing */
  const choose = (choice: string) => {
    const [key, size] = choice.split(" ");
    edit((all) => ({
      ...without(all, (other) => seats.some((seat) => seat.key === other)),
      ...(size && { [key]: size }),
    }));
  };
  const makeEven = () => {
    const own = seats.flatMap((seat) => [seat, ...seat.options]).map(({ key }) => key);
    edit((all) => without(all, (key) => own.includes(key)));
  };
  const uneven = favoured !== undefined || seats.some((seat) => seat.differing.length > 0);
  return (
    <section class="paper head-start">
      <h2>{t("head-start.title")}</h2>
      {(sizes.length > 0 || favoured) && (
        <div class="stacked">
          <label for="head-start">{t("head-start.whose")}</label>
          <select
            id="head-start"
            value={favoured ? `${favoured.key} ${settings[favoured.key]}` : ""}
            onChange={withValue(choose)}
          >
            <option value="">{t("head-start.none")}</option>
            {seats.map(({ key }, index) =>
              sizes.map(({ value, name }) => (
                <option value={`${key} ${value}`}>
                  {t("head-start.choice", seatName(index + 1), name.toLowerCase())}
                </option>
              )),
            )}
          </select>
        </div>
      )}
      <div role="status">{seats.map((seat, index) => summaryOf(seat, seatName(index + 1)))}</div>
      <details>
        <summary>{t("head-start.details")}</summary>
        {seats.map((seat, index) => (
          <fieldset>
            <legend>{seatName(index + 1)}</legend>
            <OptionFields fields={seat.options} typed={draft.settings} onSet={setterFor(edit)} />
          </fieldset>
        ))}
        <button type="button" disabled={!uneven} onClick={makeEven}>
          {t("head-start.level")}
        </button>
      </details>
    </section>
  );
}

function summaryOf({ options, differing }: SeatOptions, name: string) {
  const own = options.filter(({ key }) => differing.includes(key)).map((field) => `${field.name}: ${inWords(field)}`);
  return (
    own.length > 0 && (
      <p class="aside">
        <strong>{name}</strong> — {own.join("; ")}
      </p>
    )
  );
}

function inWords({ type, value, choices }: OptionField) {
  if (type === "flag") return t(`head-start.${value}`);
  return choices.find((choice) => choice.value === value)?.name ?? (value || "—");
}
