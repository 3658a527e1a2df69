// Takes a member's phone to their match, and back to the club afterwards.

import { useEffect } from "preact/hooks";
import { Icon } from "../../base/icon";
import { clubOf, goForGood, matchOf } from "../../base/routes";
import { recall, remember } from "../../base/storage";
import type { Club } from "../../base/wire";
import { t } from "../../base/words";
import { useClub } from "../../live/use-club";

/** In milliseconds: long enough to see how the match ended. */
const LINGERING = 5000;

const noteOn = (clubId: string) => `sent by ${clubId}`;

/** Goes to each match once, so that somebody who comes back to look at the table may stay. */
export function useUsher(club: Club | undefined) {
  useEffect(() => {
    if (club?.yourMatch && recall(noteOn(club.id)) !== club.yourMatch) {
      remember(noteOn(club.id), club.yourMatch);
      goForGood(matchOf(club.yourMatch));
    }
  }, [club?.yourMatch]);
}

type Place = { clubId: string; matchId: string };

/** Stands on the screen of a club's match that has ended. */
export function Usher({ clubId, matchId }: Place) {
  return recall(noteOn(clubId)) === matchId ? <Returning clubId={clubId} /> : <Waiting clubId={clubId} />;
}

/** It takes its note away as it leaves, so that the match can be looked through later in peace. */
function Returning({ clubId }: { clubId: string }) {
  useEffect(() => {
    const timer = setTimeout(() => goForGood(clubOf(clubId)), LINGERING);
    return () => {
      clearTimeout(timer);
      remember(noteOn(clubId), "");
    };
  }, []);
  return null;
}

/** Somebody who looks through an old match must not miss the next round. */
function Waiting({ clubId }: { clubId: string }) {
  useUsher(useClub(clubId).club);
  return null;
}

export function ToTheClub({ clubId }: { clubId: string }) {
  return (
    <a class="button" href={clubOf(clubId)}>
      <Icon name="cup" />
      <span>{t("club.back")}</span>
    </a>
  );
}
