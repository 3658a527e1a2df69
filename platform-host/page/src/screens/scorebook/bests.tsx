import { inked } from "../../base/people";
import type { Best } from "../../base/wire";
import { t } from "../../base/words";

/** The best scores of those who have played alone. */
export function Bests({ bests }: { bests: Best[] }) {
  return (
    <section class="paper bests">
      <h2>{t("scores.bests")}</h2>
      <table>
        {bests.map(({ who, name, score, played }) => (
          <tr>
            <th scope="row">
              {name}
              <span class="aside">
                <bdi>{who.name}</bdi> · {t("scores.played", played)}
              </span>
            </th>
            <td style={inked(who.colour)}>{score}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}
