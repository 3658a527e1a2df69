import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import { COMMUNITY, SCOREBOOK } from "../../base/routes";
import { moderates } from "../../base/session";
import type { SavedMatch, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { pushIsOn } from "../../reach/push";
import { PushSwitch } from "../../reach/push-switch";
import { CarryButton } from "../friends/carry";
import { Reopening } from "../friends/invitation";
import { isGuestVariant } from "../variants/saving";
import { Deletion } from "./deletion";
import { Games } from "./games";
import { useKeptScroll } from "./kept-scroll";
import { MatchList } from "./match-list";
import { type ShelfName, useShelves } from "./shelves";

export function Home({ session }: { session: Session }) {
  const library = useLoaded(() => get("/api/games"), [session]);
  const list = useShelves(session);
  const [toDelete, setToDelete] = useState<SavedMatch | null>(null);

  useEffect(() => entitle(""), [session]);

  const loaded = Boolean(library.value && (list.value || list.failure));
  useKeptScroll(loaded);

  if (!library.value || !loaded) return <Problem text={library.failure} />;

  const { unfinished, finished, others, hasNames } = list.value ?? {};
  // The list is read again meanwhile, and another player may delete their copy while the question is open.
  const shown = [unfinished, finished, others].flatMap((shelf) => shelf?.matches ?? []);
  const deleting = toDelete && (shown.find(({ id }) => id === toDelete.id) ?? toDelete);
  const host = { operator: session.operator, arrivals: 0 };
  const hasVariants = library.value.games.some(({ id }) => isGuestVariant(id));
  const canCarry = Boolean(
    unfinished?.total || finished?.total || hasNames || hasVariants || session.server.membersOnly,
  );

  const shelf = (name: ShelfName) =>
    list.value && (
      <MatchList
        title={t(`home.${name}`)}
        shelf={list.value[name]}
        onDelete={setToDelete}
        onPage={(page: number) => list.turn(name, page)}
      />
    );

  function closeDeletion() {
    setToDelete(null);
    list.reread();
  }
  return (
    <>
      <h1 class="unseen">{session.server.name || t("product")}</h1>
      {session.server.notice && <p class="paper server-notice">{session.server.notice}</p>}
      <Problem text={list.failure} />
      {shelf("unfinished")}
      {(pushIsOn() || shown.some((match) => match.own && match.shared && !match.over)) && <PushSwitch />}
      {Boolean(finished?.total) && (
        <a class="button to-scorebook" href={SCOREBOOK}>
          <Icon name="cup" />
          {t("scores.title")}
        </a>
      )}
      <Games {...library.value} session={session} />
      {shelf("finished")}
      {shelf("others")}
      {deleting && <Deletion match={deleting} onClose={closeDeletion} />}
      {session.operator && others?.matches.some((match) => !match.over) && (
        <Reopening title={t("home.others-playing")} host={host} />
      )}
      {canCarry && <CarryButton host={host} />}
      {moderates(session) && (
        <a class="button quiet to-community" href={COMMUNITY}>
          {t("community.title")}
        </a>
      )}
      {session.role === "guest" && <p class="aside">{t("home.guest")}</p>}
    </>
  );
}
