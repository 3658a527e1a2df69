import { withValue } from "../../base/events";
import type { Draft } from "../../base/types";
import type { SetupForm } from "../../base/wire";
import { t } from "../../base/words";
import { seatCountOf, withSeatCount } from "../form/seat-settings";
import type { Edit } from "../form/settings";

/** The number of players, in the games where it can vary. */
export function SeatCountField({ form, draft, edit }: { form: SetupForm; draft: Draft; edit: Edit }) {
  const { count, fewest, most } = seatCountOf(form, draft);
  if (fewest === most) return null;
  return (
    <label class="stacked">
      <span>{t("workshop.seat-count")}</span>
      <select value={count} onChange={withValue((next) => edit((settings) => withSeatCount(settings, Number(next))))}>
        {Array.from({ length: most - fewest + 1 }, (_, index) => (
          <option value={fewest + index}>{fewest + index}</option>
        ))}
      </select>
    </label>
  );
}
