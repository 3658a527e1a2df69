import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Dialog } from "../../base/parts.js";
import { t } from "../../base/words.js";
import { isElsewhere, peopleAt } from "../../live/people.js";
import { Handover } from "./handover.js";
import { LinkView, useLink } from "./link.js";
import { Names } from "./names.js";
import { LetBackIn } from "./return-link.js";

/** @import { Screen } from "../../live/types.js" */
/** @import { Host, LinkKind } from "./types.js" */

/** @param {Screen} screen */
function wishesIn(screen) {
  const mayGive = screen.role === "host" && !screen.over && screen.seats.some(isElsewhere);
  return ["watch", ...(peopleAt(screen).length > 0 ? ["seat", "name"] : []), ...(mayGive ? ["return", "give"] : [])];
}

/**
 * What a player can do at any time. No link is made or shown until it is asked for, since a seat's is a secret.
 * @param {{screen: Screen, host: Host}} props
 */
export function FriendButtons({ screen, host }) {
  const [wish, setWish] = useState("");
  return html`
    <div class="friend-buttons">
      ${wishesIn(screen).map((each) => html`<button type="button" class="quiet" onClick=${() => setWish(each)}>${t(`friends.${each}`)}</button>`)}
    </div>
    ${
      wish &&
      html`<${Dialog} title=${t(`friends.${wish}`)} onClose=${() => setWish("")}>
        ${wish === "name" && html`<${Names} screen=${screen} />`}
        ${wish === "return" && html`<${LetBackIn} screen=${screen} host=${host} />`}
        ${wish === "give" && html`<${Handover} screen=${screen} onGiven=${() => setWish("")} />`}
        ${(wish === "watch" || wish === "seat") && html`<${ExplainedLink} screen=${screen} kind=${wish} host=${host} />`}
      <//>`
    }`;
}

/** @param {{screen: Screen, kind: LinkKind, host: Host}} props */
function ExplainedLink({ screen, kind, host }) {
  const linking = useLink(screen, kind, host);
  return html`<p>${t(`friends.${kind}-means`)}</p><${LinkView} linking=${linking} />`;
}
