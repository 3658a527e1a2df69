import { get, post } from "../../base/api";
import { Problem } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import type { Screen } from "../../base/wire";
import { t } from "../../base/words";

/** Lets the host give away the seats that have been awaited for a day. */
export function Handover({ screen, onGiven }: { screen: Screen; onGiven: () => void }) {
  const path = { id: screen.id };
  const absent = useLoaded(() => get("/api/matches/{id}/handovers", { path }), [screen.id]);
  const { busy, failure, run } = useAction();
  const seats = screen.seats.filter((seat) => absent.value?.seats.includes(seat.number));
  const button = (seat: number, to: "friend" | "bot") => (
    <button
      type="button"
      disabled={busy}
      onClick={() => run(() => post("/api/matches/{id}/handovers", { path, body: { seat, to } }).then(onGiven))}
    >
      {t(`give.to-${to}`)}
    </button>
  );
  return (
    <>
      {absent.value && seats.length === 0 && <p>{t("give.not-yet")}</p>}
      {seats.map((seat) => (
        <>
          <p>{t(seat.free ? "give.never-taken" : "give.forsaken", seat.name)}</p>
          <div class="buttons">
            {!seat.free && button(seat.number, "friend")}
            {button(seat.number, "bot")}
          </div>
        </>
      ))}
      <Problem text={failure || absent.failure} />
    </>
  );
}
