import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getAhead } from "./base/api";
import { chooseLanguage } from "./base/identity";
import { LanguageChooser } from "./base/language-chooser";
import { Problem } from "./base/parts";
import { useLoaded } from "./base/requests";
import { currentRoute, HOME, PLUGINS } from "./base/routes";
import { openSession, settleIdentity, takeKeyFromAddress } from "./base/session";
import type { Session } from "./base/wire";
import { learnWords, recallWords, t } from "./base/words";
import { renewPush } from "./reach/push";
import { followReleases, isOutdated } from "./reach/release";
import { Unreachable } from "./reach/unreachable";
import { useWaitingCount } from "./reach/waiting";
import { Home } from "./screens/home/home";
import { FIRST_PAGES } from "./screens/home/shelves";
import { BenchBar, SeatViews, useBench } from "./screens/workbench/workbench";
import { SoundSwitch } from "./sound/sound-switch";

/** In milliseconds. The other screens are fetched after it, so that they are there before a card is tapped. */
const FRONT_PAGES_HEAD_START = 500;
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

const loadScreens = () => import("./screens");

async function begin(): Promise<Session> {
  await settleIdentity();
  if (!currentRoute().screen) {
    getAhead("/api/games");
    getAhead("/api/shelves", FIRST_PAGES);
  }
  const session = await openSession();
  learnWords(session);
  if (session.admitted) renewPush();
  // A failure is told when a screen is wanted.
  setTimeout(() => loadScreens().catch(() => {}), FRONT_PAGES_HEAD_START);
  return session;
}

/** Only a reload helps: the browser remembers a script that failed, and after an upgrade it has another address. */
function NotLoaded() {
  return (
    <>
      <Problem text={t("not-loaded")} />
      <button type="button" onClick={() => location.reload()}>
        {t("reload")}
      </button>
    </>
  );
}

function App({ first }: { first: Promise<Session> }) {
  const [route, setRoute] = useState(currentRoute);
  const [visit, setVisit] = useState(0);
  const { value: session, failure } = useLoaded(() => (visit === 0 ? first : begin()), [visit]);
  const atHome = !route.screen && session?.admitted !== false;
  const others = useLoaded(async () => (atHome ? undefined : loadScreens()), [atHome]);
  const bench = useBench(Boolean(session?.workbench && session.operator), route.screen === "match" ? route.id : "");

  const renewSession = () => setVisit((count) => count + 1);
  useWaitingCount(session);

  // The file that an author has saved may be a language pack, and the page's own texts come with the session.
  useEffect(() => {
    if (bench && bench.loads > 1) renewSession();
  }, [bench?.loads]);

  useEffect(() => {
    const follow = () => {
      if (takeKeyFromAddress()) renewSession();
      else if (isOutdated()) location.reload();
      setRoute(currentRoute());
      scrollTo(0, 0);
      // As on a new page, the keyboard and a screen reader begin at the top.
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  if (!session)
    return <main>{failure && <Unreachable reason={failure} onBack={() => openSession().then(renewSession)} />}</main>;

  const speak = (code: string) => {
    chooseLanguage(code);
    renewSession();
  };
  const Screen = atHome ? Home : others.value && (others.value.screenFor(route.screen, session) ?? Home);
  const preferences = (
    <>
      <LanguageChooser session={session} onChoose={speak} />
      <SoundSwitch />
    </>
  );
  return (
    <>
      <header class="top">
        <a class="brand" href={HOME}>
          <img src={ICON} alt="" />
          <span>{session.server.name || t("product")}</span>
        </a>
        {session.operator && (
          <a class="button quiet" href={PLUGINS}>
            {t("plugins.title")}
          </a>
        )}
        {preferences}
      </header>
      {bench && <BenchBar bench={bench} />}
      <main tabIndex={-1}>
        {Screen && (
          <Screen
            key={`${route.id} ${bench?.loads ?? 1}`}
            id={route.id}
            initial={route.draft}
            session={session}
            preferences={preferences}
            onSessionChange={renewSession}
          />
        )}
        {!Screen && others.failure && <NotLoaded />}
      </main>
      {bench && <SeatViews bench={bench} />}
    </>
  );
}

if (document.querySelector(".old-browser[hidden]")) {
  recallWords();
  takeKeyFromAddress();
  followReleases();
  const first = begin();
  // The screen tells of a failure, but looks only after its first paint.
  first.catch(() => {});
  render(<App first={first} />, document.body);
}
