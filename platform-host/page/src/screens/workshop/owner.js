import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { keyFor, seatOf } from "../setup/settings.js";

/**
 * Chooses whether the thing under a key is everybody's or one player's.
 * @param {{of: string, taken: string[], seats: number, onChoose: (seat: number) => void}} props `taken` are the keys of all its like
 */
export function Owner({ of, taken, seats, onChoose }) {
  if (seats < 2) return null;
  return html`
    <label class="stacked">
      <span>${t("workshop.owner")}</span>
      <select value=${seatOf(of)} onChange=${withValue((seat) => onChoose(Number(seat)))}>
        ${Array.from(
          { length: seats + 1 },
          (_, seat) => html`<option value=${seat} disabled=${seat !== seatOf(of) && taken.includes(keyFor(of, seat))}>
            ${seat === 0 ? t("workshop.everybody") : t("workshop.only", seat)}
          </option>`,
        )}
      </select>
    </label>`;
}
