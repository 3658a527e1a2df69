// Ready-made phrases between players who are apart.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { useAction } from "../../base/requests";
import { recall, remember } from "../../base/storage";
import type { Remark, Screen } from "../../base/wire";
import { t } from "../../base/words";
import { colourOf, isElsewhere, peopleAt } from "../../live/people";

const PICTURES = {
  hello: "smile",
  praise: "star",
  oops: "gasp",
  thinking: "waiting",
  nudge: "bell",
  thanks: "heart",
  handshake: "cup",
  bye: "home",
} as const satisfies Record<Remark["saying"], string>;

const SAYINGS = Object.keys(PICTURES) as Remark["saying"][];
const MUTED = "remarks-muted";
const SHOWN_MS = 5000;

/** Whether somebody plays here, and somebody elsewhere. */
export const mayRemark = (screen: Screen) =>
  peopleAt(screen).length > 0 && screen.seats.some((seat) => isElsewhere(seat) && !seat.free);

type RemarksProps = {
  screen: Screen;
  latest?: Remark;
  choosing: boolean;
  onClose: () => void;
};

/** The phrases to choose from, and the last one that was sent. Both lie over the news, and never over the paper. */
export function Remarks({ screen, latest, choosing, onClose }: RemarksProps) {
  const [muted, setMuted] = useState(() => recall(MUTED) === "true");
  const { busy, failure, run } = useAction();
  const refusal = useForAWhile(busy ? undefined : failure);
  const remark = useForAWhile(latest);
  const speaker = remark && screen.seats[remark.seat - 1];

  const send = (saying: Remark["saying"]) => {
    const people = peopleAt(screen);
    const seat = (people.find(({ number }) => number === screen.actor) ?? people[0]).number;
    onClose();
    run(() => post("/api/matches/{id}/remarks", { path: { id: screen.id }, body: { seat, saying } }));
  };
  const mute = () => {
    remember(MUTED, String(!muted));
    setMuted(!muted);
  };

  return (
    <>
      <div class="remark" aria-live="polite">
        {refusal ? (
          <p>{refusal}</p>
        ) : (
          speaker &&
          (speaker.here || !muted) && (
            <p style={{ borderColor: colourOf(speaker) }}>
              <Icon name={PICTURES[remark.saying]} />
              <bdi>{speaker.name}</bdi> <b>{t(`remark.${remark.saying}`)}</b>
            </p>
          )
        )}
      </div>
      {choosing && <Sayings muted={muted} onSend={send} onMute={mute} onClose={onClose} />}
    </>
  );
}

type SayingsProps = {
  muted: boolean;
  onSend: (saying: Remark["saying"]) => void;
  onMute: () => void;
  onClose: () => void;
};

function Sayings({ muted, onSend, onMute, onClose }: SayingsProps) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    first.current?.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  return (
    <dialog open class="sayings" aria-label={t("remark.choose")} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      {SAYINGS.map((saying, index) => (
        <button type="button" key={saying} ref={index === 0 ? first : undefined} onClick={() => onSend(saying)}>
          <Icon name={PICTURES[saying]} />
          {t(`remark.${saying}`)}
        </button>
      ))}
      <button type="button" class="flat for-mute" role="switch" aria-checked={muted} onClick={onMute}>
        <Icon name={muted ? "hidden" : "eye"} />
        {t("remark.mute")}
      </button>
      <button type="button" class="flat for-close" onClick={onClose}>
        <Icon name="cross" />
        {t("close")}
      </button>
    </dialog>
  );
}

/** The value for a few seconds after it changes. The one that is there at first is old news. */
function useForAWhile<T>(value: T) {
  const [past, setPast] = useState<T | undefined>(value);
  useLayoutEffect(() => {
    if (!value) return setPast(undefined);
    const timer = setTimeout(() => setPast(value), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value === past ? undefined : value;
}
