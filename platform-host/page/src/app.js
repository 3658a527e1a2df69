import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getAhead } from "./base/api.js";
import { html } from "./base/html.js";
import { chooseLanguage } from "./base/identity.js";
import { Problem } from "./base/parts.js";
import { useLoaded } from "./base/requests.js";
import { currentRoute, HOME, PLUGINS } from "./base/routes.js";
import { openSession, settleIdentity, takeKeyFromAddress } from "./base/session.js";
import { learnWords, t } from "./base/words.js";
import { Home } from "./screens/home/home.js";
import { shelvesAt } from "./screens/home/shelves.js";
import { BenchBar, SeatViews, useBench } from "./screens/workbench/workbench.js";
import { SoundSwitch } from "./sound/sound-switch.js";

/** @import { Session } from "./base/types.js" */

/** What the front page will ask for. */
const FRONT_PAGE_NEEDS = ["games", shelvesAt()];
/** In milliseconds. The other screens are fetched after it, so that they are there before a card is tapped. */
const FRONT_PAGES_HEAD_START = 500;
const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");
const LANGUAGES = [
  { code: "uk", name: "Українська" },
  { code: "en", name: "English" },
];

const loadScreens = () => import("./screens.js");

/** @returns {Promise<Session>} */
async function begin() {
  await settleIdentity();
  if (!currentRoute().screen) FRONT_PAGE_NEEDS.forEach(getAhead);
  const session = await openSession();
  learnWords(session);
  // A failure is told when a screen is wanted.
  setTimeout(() => loadScreens().catch(() => {}), FRONT_PAGES_HEAD_START);
  return session;
}

/** Only a reload helps: the browser remembers a script that failed, and after an upgrade it has another address. */
function NotLoaded() {
  return html`
    <${Problem} text=${t("not-loaded")} />
    <button type="button" onClick=${() => location.reload()}>${t("reload")}</button>`;
}

/** @param {{first: Promise<Session>}} props */
function App({ first }) {
  const [route, setRoute] = useState(currentRoute);
  const [visit, setVisit] = useState(0);
  const { value: session, failure } = useLoaded(() => (visit === 0 ? first : begin()), [visit]);
  const others = useLoaded(async () => (route.screen ? loadScreens() : undefined), [Boolean(route.screen)]);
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
  const Screen = route.screen ? others.value && (others.value.SCREENS.get(route.screen) ?? Home) : Home;
  const preferences = html`
    ${LANGUAGES.filter(({ code }) => code !== session.language).map(
      ({ code, name }) =>
        html`<button type="button" class="quiet" lang=${code} onClick=${() => speak(code)}>${name}</button>`,
    )}
    <${SoundSwitch} />`;
  return html`
    <header class="top">
      <a class="brand" href=${HOME}><img src=${ICON} alt="" />${t("product")}</a>
      ${session.operator && html`<a class="button quiet" href=${PLUGINS}>${t("plugins.title")}</a>`}
      ${preferences}
    </header>
    ${bench && html`<${BenchBar} bench=${bench} />`}
    <main tabindex="-1">
      ${Screen && html`<${Screen} key=${`${route.id} ${bench?.loads ?? 1}`} id=${route.id} initial=${route.draft} session=${session} preferences=${preferences} />`}
      ${!Screen && others.failure && html`<${NotLoaded} />`}
    </main>
    ${bench && html`<${SeatViews} bench=${bench} />`}`;
}

if (document.querySelector(".old-browser[hidden]")) {
  takeKeyFromAddress();
  render(html`<${App} first=${begin()} />`, document.body);
}
