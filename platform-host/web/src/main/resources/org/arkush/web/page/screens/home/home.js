import { useEffect } from "preact/hooks";
import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { entitle, t } from "../../base/words.js";
import { CarryButton } from "../friends/carry.js";
import { Reopening } from "../friends/invitation.js";
import { Games } from "./games.js";
import { MatchList } from "./match-list.js";

/** @import { Card, SavedMatch, Session } from "../../base/types.js" */

/** @param {{session: Session}} props */
export function Home({ session }) {
  /** @type {{value?: {games: Card[], problems: string[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [session]);
  /** @type {{value?: SavedMatch[], failure?: string}} */
  const matches = useLoaded(() => get("matches"), [session]);

  useEffect(() => entitle(""), [session]);

  if (!library.value || !(matches.value || matches.failure)) return html`<${Problem} text=${library.failure} />`;

  const saved = matches.value?.filter((match) => match.own) ?? [];
  const others = matches.value?.filter((match) => !match.own) ?? [];
  const host = { operator: session.operator, arrivals: 0 };
  const unfinished = saved
    .filter((match) => !match.over)
    .sort((one, other) => Number(other.yourTurn) - Number(one.yourTurn));
  return html`
    <h1 class="unseen">${t("product")}</h1>
    <${Problem} text=${matches.failure} />
    <${MatchList} title=${t("home.unfinished")} matches=${unfinished} />
    <${Games} ...${library.value} session=${session} />
    <${MatchList} title=${t("home.finished")} matches=${saved.filter((match) => match.over)} />
    <${MatchList} title=${t("home.others")} matches=${others} />
    ${session.operator && others.some((match) => !match.over) && html`<${Reopening} title=${t("home.others-playing")} host=${host} />`}
    ${saved.length > 0 && html`<${CarryButton} host=${host} />`}
    ${!session.operator && html`<p class="aside">${t("home.guest")}</p>`}`;
}
