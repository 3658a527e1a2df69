import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { submitting } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { chooseName, chosenName } from "../../base/identity.js";
import { Problem, RulesInWords } from "../../base/parts.js";
import { useAction, useLoaded } from "../../base/requests.js";
import { goForGood, HOME, matchOf } from "../../base/routes.js";
import { entitle, t } from "../../base/words.js";
import { NameField } from "./names.js";

/** @import { Session } from "../../base/types.js" */
/** @import { Preview } from "./types.js" */

/**
 * Where a link leads. Nothing changes until a button is pressed, so a chat's preview of it takes no seat.
 * @param {{id: string, session: Session}} props `id` is the link's code
 */
export function JoinScreen({ id: code, session }) {
  /** @type {{value?: Preview, failure?: string}} */
  const { value: preview, failure } = useLoaded(() => post("link-previews", { code }), [code, session]);
  useEffect(() => {
    entitle(preview?.name ?? "");
    if (preview?.seated) goForGood(matchOf(preview.id));
  }, [preview]);

  if (preview) return !preview.seated && html`<${Welcome} code=${code} preview=${preview} />`;
  return failure && html`<${Problem} text=${failure} /><a class="button quiet" href=${HOME}>${t("join.home")}</a>`;
}

/** @param {{code: string, preview: Preview}} props */
function Welcome({ code, preview }) {
  const [beaten, setBeaten] = useState(false);
  const { busy, failure, run } = useAction();
  const { kind, players } = preview;
  const noSeat = preview.over ? "ended" : "full";
  const offer = kind === "invite" && (beaten || preview.freeSeats === 0) ? noSeat : kind;
  const inviter = offer === "invite" && players.length === 1 && players[0];

  /** @param {string} [name] to take a seat with */
  const enter = (name) =>
    run(async () => {
      const { id, seats } = await post("admissions", { code, name });
      if (name !== undefined) chooseName(name);
      if (name !== undefined && seats.length === 0) setBeaten(true);
      else goForGood(matchOf(id));
    });

  return html`
    <div class="join column">
      <section class="paper margined">
        <h1>${preview.name}</h1>
        <p class="offer" role="status">${inviter ? t("join.invites", inviter) : t(`join.${offer}`)}</p>
        ${!inviter && !beaten && players.length > 0 && html`<p>${t("join.players", players.join(", "))}</p>`}
        ${
          offer === "invite"
            ? html`<${JoinForm} busy=${busy} onJoin=${enter} />`
            : html`<button type="button" class="primary" disabled=${busy} onClick=${() => enter()}>${t(offer === "seat" || offer === "return" ? "join.carry-on" : "join.look-on")}</button>`
        }
        <${Problem} text=${failure} />
      </section>
      <section class="paper margined">
        <h2>${t("match.rules")}</h2>
        <${RulesInWords} lines=${preview.rules} />
      </section>
    </div>`;
}

/** @param {{busy: boolean, onJoin: (name: string) => void}} props */
function JoinForm({ busy, onJoin }) {
  const [name, setName] = useState(chosenName);
  return html`
    <form class="one-line" onSubmit=${submitting(() => onJoin(name))}>
      <${NameField} label=${t("name.own")} name=${name} onName=${setName} />
      <button type="submit" class="primary" disabled=${busy}><${Icon} name="play" />${t("join.join")}</button>
    </form>`;
}
