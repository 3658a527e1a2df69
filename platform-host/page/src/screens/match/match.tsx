import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Problem } from "../../base/parts";
import type { Screen, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import type { Reception } from "../../live/connection";
import { useNoticeClosed } from "../../reach/push";
import { recountWaiting } from "../../reach/waiting";
import { useFolds } from "./folds";
import { MatchLayout } from "./layout";
import { usePrivateScreen } from "./privacy";
import { Stage } from "./stage";
import { Usher } from "./ushering";

type MatchScreenProps = {
  id: string;
  session: Session;
  preferences: ComponentChildren;
};

export function MatchScreen({ id, session, preferences }: MatchScreenProps) {
  const { live, privacy } = usePrivateScreen(id, session.language);
  const { screen } = live;
  const { shown, folding } = useFolds(screen);

  // A tab in the background gets few timers and no frames, so its title waits for neither a fold nor a paint.
  useLayoutEffect(() => entitle(screen ? titleOf(screen) : ""), [screen]);

  useEffect(() => {
    if (screen) recountWaiting();
  }, [screen && isAwaitedHere(screen)]);
  useNoticeClosed(id);
  const trouble = troubleWith(live);
  return (
    <>
      <Stage screen={shown} folding={folding !== undefined}>
        {shown && (
          <MatchLayout
            key={shown.alone}
            screen={shown}
            folding={folding}
            live={live}
            trouble={trouble}
            session={session}
            preferences={preferences}
            privacy={privacy}
          />
        )}
      </Stage>
      {screen?.over && screen.club && <Usher clubId={screen.club} matchId={id} />}
      {!shown && <Problem text={trouble} />}
    </>
  );
}

/** The dot can be seen on a tab too narrow for words. */
function titleOf(screen: Screen) {
  return `${isAwaitedHere(screen) ? "● " : ""}${screen.headline} · ${screen.name}`;
}

const isAwaitedHere = ({ seats }: Screen) => seats.some((seat) => seat.here && seat.awaited);

function troubleWith({ state, obstacle }: Reception) {
  if (state === "ended") return obstacle;
  if (obstacle) return t("match.trying-again", obstacle);
  return state === "lost" ? t("match.reconnecting") : undefined;
}
