import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { SCOREBOOK } from "../../base/routes.js";
import { entitle, t } from "../../base/words.js";
import { CarryButton } from "../friends/carry.js";
import { Reopening } from "../friends/invitation.js";
import { Deletion } from "./deletion.js";
import { Games } from "./games.js";
import { MatchList } from "./match-list.js";
import { useShelves } from "./shelves.js";

/** @import { Card, SavedMatch, Session } from "../../base/types.js" */

/** @param {{session: Session}} props */
export function Home({ session }) {
  /** @type {{value?: {games: Card[], problems: string[]}, failure?: string}} */
  const library = useLoaded(() => get("games"), [session]);
  const list = useShelves(session);
  const [doomed, setDoomed] = useState(/** @type {SavedMatch | null} */ (null));

  useEffect(() => entitle(""), [session]);

  if (!library.value || !(list.value || list.failure)) return html`<${Problem} text=${library.failure} />`;

  const { unfinished, finished, others } = list.value ?? {};
  // The list is read again meanwhile, and another player may delete their copy while the question is open.
  const shown = Object.values(list.value ?? {}).flatMap(({ matches }) => matches);
  const deleting = doomed && (shown.find(({ id }) => id === doomed.id) ?? doomed);
  const host = { operator: session.operator, arrivals: 0 };

  /** @param {import("./shelves.js").ShelfName} name */
  const shelf = (name) =>
    list.value &&
    html`<${MatchList} title=${t(`home.${name}`)} shelf=${list.value[name]} onDelete=${setDoomed}
      onPage=${(/** @type {number} */ page) => list.turn(name, page)} />`;

  function closeDeletion() {
    setDoomed(null);
    list.reread();
  }
  return html`
    <h1 class="unseen">${t("product")}</h1>
    <${Problem} text=${list.failure} />
    ${shelf("unfinished")}
    ${Boolean(finished?.total) && html`<a class="button to-scorebook" href=${SCOREBOOK}><${Icon} name="cup" />${t("scores.title")}</a>`}
    <${Games} ...${library.value} session=${session} />
    ${shelf("finished")}
    ${shelf("others")}
    ${deleting && html`<${Deletion} match=${deleting} onClose=${closeDeletion} />`}
    ${session.operator && others?.matches.some((match) => !match.over) && html`<${Reopening} title=${t("home.others-playing")} host=${host} />`}
    ${Boolean(unfinished?.total || finished?.total) && html`<${CarryButton} host=${host} />`}
    ${!session.operator && html`<p class="aside">${t("home.guest")}</p>`}`;
}
