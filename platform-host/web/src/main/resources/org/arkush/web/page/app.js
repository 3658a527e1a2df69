import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { html } from "./base/html.js";
import { chooseLanguage } from "./base/identity.js";
import { Problem } from "./base/parts.js";
import { useLoaded } from "./base/requests.js";
import { currentRoute, HOME, PLUGINS } from "./base/routes.js";
import { openSession, takeKeyFromAddress } from "./base/session.js";
import { learnWords, t } from "./base/words.js";
import { CarryScreen } from "./screens/friends/carry.js";
import { JoinScreen } from "./screens/friends/join.js";
import { Home } from "./screens/home/home.js";
import { MatchScreen } from "./screens/match/match.js";
import { PluginsScreen } from "./screens/plugins/plugins.js";
import { PrintScreen } from "./screens/print/print.js";
import { ScorebookScreen } from "./screens/scorebook/scorebook.js";
import { SetupScreen } from "./screens/setup/setup.js";
import { BenchBar, SeatViews, useBench } from "./screens/workbench/workbench.js";
import { WorkshopScreen } from "./screens/workshop/workshop.js";
import { SoundSwitch } from "./sound/sound-switch.js";

/** @import { Session } from "./base/types.js" */

const SCREENS = new Map(
  Object.entries({
    new: SetupScreen,
    match: MatchScreen,
    join: JoinScreen,
    carry: CarryScreen,
    plugins: PluginsScreen,
    print: PrintScreen,
    scores: ScorebookScreen,
    workshop: WorkshopScreen,
  }),
);
const LANGUAGES = [
  { code: "uk", name: "Українська" },
  { code: "en", name: "English" },
];

/** @returns {Promise<Session>} */
async function begin() {
  const session = await openSession();
  learnWords(session);
  return session;
}

function App() {
  const [route, setRoute] = useState(currentRoute);
  const [visit, setVisit] = useState(0);
  const { value: session, failure } = useLoaded(begin, [visit]);
  const bench = useBench(Boolean(session?.workbench && session.operator), route.screen === "match" ? route.id : "");

  useEffect(() => {
    const follow = () => {
      if (takeKeyFromAddress()) setVisit((count) => count + 1);
      setRoute(currentRoute());
      scrollTo(0, 0);
      // As on a new page, the keyboard and a screen reader begin at the top.
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  if (!session) return html`<main><${Problem} text=${failure} /></main>`;

  /** @param {string} code */
  const speak = (code) => {
    chooseLanguage(code);
    setVisit(visit + 1);
  };
  const Screen = SCREENS.get(route.screen) ?? Home;
  const preferences = html`
    ${LANGUAGES.filter(({ code }) => code !== session.language).map(
      ({ code, name }) =>
        html`<button type="button" class="quiet" lang=${code} onClick=${() => speak(code)}>${name}</button>`,
    )}
    <${SoundSwitch} />`;
  return html`
    <header class="top">
      <a class="brand" href=${HOME}><img src="/page/icon.svg" alt="" />${t("product")}</a>
      ${session.operator && html`<a class="button quiet" href=${PLUGINS}>${t("plugins.title")}</a>`}
      ${preferences}
    </header>
    ${bench && html`<${BenchBar} bench=${bench} />`}
    <main tabindex="-1"><${Screen} key=${`${route.id} ${bench?.loads ?? 1}`} id=${route.id} initial=${route.draft} session=${session} preferences=${preferences} /></main>
    ${bench && html`<${SeatViews} bench=${bench} />`}`;
}

takeKeyFromAddress();
render(html`<${App} />`, document.body);
