import { withValue } from "../../base/events";
import { t } from "../../base/words";
import { keyFor, seatOf } from "./settings";

type OwnerProps = {
  of: string;
  taken: string[];
  seats: number;
  onChoose: (seat: number) => void;
};

/**
 * Chooses whether the thing under a key is everybody's or one player's.
 * `taken` are the keys of all its like.
 */
export function Owner({ of, taken, seats, onChoose }: OwnerProps) {
  if (seats < 2) return null;
  return (
    <label class="stacked">
      <span>{t("workshop.owner")}</span>
      <select value={seatOf(of)} onChange={withValue((seat) => onChoose(Number(seat)))}>
        {Array.from({ length: seats + 1 }, (_, seat) => (
          <option value={seat} disabled={seat !== seatOf(of) && taken.includes(keyFor(of, seat))}>
            {seat === 0 ? t("workshop.everybody") : t("workshop.only", seat)}
          </option>
        ))}
      </select>
    </label>
  );
}
