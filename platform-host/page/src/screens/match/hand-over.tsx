import { Icon } from "../../base/icon";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";
import { InTray } from "../../inputs/tray";
import { colourOf, peopleAt } from "../../live/people";

type HandOverProps = {
  screen: Screen;
  /** Who is to have the screen. */
  seat: number;
  /** Whether it takes the paper's place. Otherwise it lies under a paper that all may see. */
  faceDown: boolean;
  onReady: () => void;
  /** Given if play can go on without it. */
  onCancel?: () => void;
};

/**
 * The look-away card, which comes before any secret at a shared screen. Eyes in each person's colour say who may look,
 * for those who cannot read.
 */
export function HandOver({ screen, seat, faceDown, onReady, onCancel }: HandOverProps) {
  const taker = screen.seats[seat - 1];
  return (
    <>
      <section class={`paper ${faceDown ? "hand-over" : "hand-over-strip"}`} style={{ "--in-turn": colourOf(taker) }}>
        <h2>{t(onCancel ? "match.only-for" : "match.hand-over", taker.name)}</h2>
        <div class="faces">
          {peopleAt(screen).map((each) => (
            <Face colour={colourOf(each)} looks={each === taker} />
          ))}
        </div>
        <p>{t("match.look-away")}</p>
        <button type="button" class="mine" onClick={onReady}>
          <Icon name="eye" />
          <span>{t("match.show-mine")}</span>
        </button>
      </section>
      {onCancel && (
        <InTray>
          <button type="button" onClick={onCancel}>
            {t("match.not-now")}
          </button>
        </InTray>
      )}
    </>
  );
}

const LOOKING = "M15 20v3M29 20v3M13 29q9 9 18 0";
const HANDS_OVER_EYES = "M4 42L8 22q1-7 7-6 6 1 5 7-1 4-6 6l-3 14M40 42l-4-20q-1-7-7-6-6 1-5 7 1 4 6 6l3 14";

function Face({ colour, looks }: { colour: string; looks: boolean }) {
  return (
    <svg class={`face ${looks ? "looking" : ""}`} viewBox="0 0 44 44" style={{ color: colour }} aria-hidden="true">
      <circle cx="22" cy="23" r="18" />
      <path d={looks ? LOOKING : "M19 33h6"} />
      {!looks && <path class="hands" d={HANDS_OVER_EYES} />}
    </svg>
  );
}
