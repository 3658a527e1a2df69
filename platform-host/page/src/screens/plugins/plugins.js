import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../base/api.js";
import { submitting, withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { FileButton, PinnedProblem, Problem } from "../../base/parts.js";
import { useLoaded } from "../../base/requests.js";
import { entitle, t } from "../../base/words.js";
import { usePluginChange } from "../changes/plugin-change.js";

/** @import { Offer, PluginListing, Session } from "../../base/types.js" */
/** @typedef {{sources: string[], offers: Offer[], problems: string[], incomplete: boolean}} Indexes */
/** @typedef {{id: string, name: string, disabled: boolean}} Kept */
/** @typedef {(label: string, action: string, subject: string) => unknown} ChangeButton */

/** @param {{session: Session}} props */
export function PluginsScreen({ session }) {
  const [edition, setEdition] = useState(0);
  const refresh = () => setEdition((count) => count + 1);
  /** @type {{value?: {plugins: PluginListing[], revertible: string[], removed: {id: string, name: string}[], kept: Kept[], strays: string[]}, failure?: string}} */
  const list = useLoaded(() => get("plugins"), [session, edition]);
  const indexes = useIndexes([session, edition]);
  const { busy, failure, run, change, upload, dialog, progress } = usePluginChange(refresh);
  useEffect(() => entitle(t("plugins.title")), [session]);
  useDroppedFile(upload);

  if (!list.value) return html`<${Problem} text=${list.failure} />`;
  const { plugins, revertible, removed, kept, strays } = list.value;
  const offers = indexes?.offers ?? [];
  const gone = [...removed, ...kept.filter(({ id }) => !removed.some((other) => other.id === id))];
  /** @type {ChangeButton} */
  const button = (label, action, subject) =>
    html`<button type="button" disabled=${busy} onClick=${() => change(action, subject)}>${label}</button>`;
  /** @type {(action: string, subject: string) => unknown} */
  const follow = (action, subject) => run(() => post("plugins/sources", { action, subject }).then(refresh));
  /** @param {PluginListing} plugin */
  const installed = (plugin) => html`
    <${Installed} key=${plugin.id + plugin.version} plugin=${plugin} among=${plugins} button=${button} revertible=${revertible.includes(plugin.id)}
      update=${offers.find((offer) => offer.update && offer.entry.id === plugin.id)?.entry.version} />`;

  return html`
    <h1 class="unseen">${t("plugins.title")}</h1>
    <div class="setup">
      <section class="paper">
        <h2>${t("plugins.add")}</h2>
        <p>${t("plugins.drop")}</p>
        <div class="buttons"><${FileButton} onFile=${upload} /></div>
        <${OneLine} label=${t("plugins.address")} action=${t("plugins.install")} busy=${busy} onSend=${(/** @type {string} */ text) => change("install", text)} />
        <h2>${t("plugins.indexes")}</h2>
        ${indexes?.sources.length === 0 && html`<p class="aside">${t("plugins.no-indexes")}</p>`}
        ${indexes?.sources.map(
          (address) =>
            html`<p>${address} <button type="button" class="quiet" onClick=${() => follow("remove", address)}>${t("plugins.unfollow")}</button></p>`,
        )}
        ${indexes?.problems.map((problem) => html`<p class="obstacle">${problem}</p>`)}
        <${OneLine} label=${t("plugins.index-address")} action=${t("plugins.follow")} busy=${busy} onSend=${(/** @type {string} */ text) => follow("add", text)} />
        ${offers
          .filter((offer) => !offer.installed)
          .map(
            ({ entry }) => html`
            <article class="plugin" key=${entry.id} data-offer=${entry.id}>
              <h3>${entry.name} <span class="aside">${entry.version}</span></h3>
              <p>${entry.description}</p>
              ${button(t("plugins.install"), "install", entry.id)}
            </article>`,
          )}
      </section>
      <section class="paper">
        <h2>${t("plugins.installed")}</h2>
        ${strays.map((stray) => html`<p class="obstacle">${stray}</p>`)}
        ${plugins.filter((plugin) => !plugin.bundled).map(installed)}
        ${gone.map(
          ({ id, name }) => html`
            <${Removed} key=${id} id=${id} name=${name} button=${button}
              revertible=${removed.some((other) => other.id === id)} kept=${kept.find((other) => other.id === id)} />`,
        )}
        ${plugins.filter((plugin) => plugin.bundled).map(installed)}
      </section>
    </div>
    ${dialog}
    <div class="pinned" role="status">${progress && html`<p class="paper">${progress}</p>`}</div>
    <${PinnedProblem} text=${failure} />`;
}

/**
 * What is on offer: first without the indexes that are slow to answer, and then with them.
 * @param {unknown[]} inputs
 */
function useIndexes(inputs) {
  /** @type {{value?: Indexes}} */
  const { value: prompt } = useLoaded(() => get("plugins/offers?wait=false"), inputs);
  const { value: later } = useLoaded(
    async () => ({ after: prompt, all: prompt?.incomplete ? await get("plugins/offers") : prompt }),
    [prompt],
  );
  return /** @type {Indexes | undefined} */ (later?.after === prompt ? later?.all : prompt);
}

/** @param {{plugin: PluginListing, among: PluginListing[], update?: string, revertible: boolean, button: ChangeButton}} props */
function Installed({ plugin, among, update, revertible, button }) {
  const { id, kind, state } = plugin;
  const facts = [
    plugin.version,
    t(`plugins.state.${state}`),
    kind === "plugin" && plugin.trust !== "bundled" && t(`plugins.trust.${plugin.trust}`),
    plugin.bundled ? t("plugins.bundled") : plugin.author && t("plugins.by", plugin.author),
  ];
  // A need is an id and perhaps its versions. One that is not installed has no name but its id.
  const needs = plugin.needs.map((need) => among.find((other) => other.id === need.split(" ")[0])?.name ?? need);
  const toggle = state === "disabled" ? "enable" : "disable";
  return html`
    <article class="plugin" data-plugin=${id}>
      <h3>${plugin.name} <span class="aside">${facts.filter(Boolean).join(" · ")}</span></h3>
      <p>${plugin.description}</p>
      ${plugin.adds.length > 0 && html`<p class="aside">${t("plugins.adds", plugin.adds.join(", "))}</p>`}
      ${plugin.needs.length > 0 && html`<p class="aside">${t("plugins.needs", needs.join(", "))}</p>`}
      ${plugin.reason && html`<p class="obstacle">${plugin.reason}</p>`}
      <div class="buttons">
        ${update && button(t("plugins.update", update), "update", id)}
        ${kind === "plugin" && plugin.version && button(t(`plugins.${toggle}`), toggle, id)}
        ${plugin.lacksRights && button(t("plugins.give-rights"), "enable", id)}
        ${revertible && button(t("plugins.rollback"), "rollback", id)}
        ${!plugin.bundled && button(t("plugins.remove"), "remove", id)}
      </div>
    </article>`;
}

/**
 * A plugin or variant that is not installed, but can be brought back or is kept for saved matches.
 * @param {{id: string, name: string, revertible: boolean, kept?: Kept, button: ChangeButton}} props
 */
function Removed({ id, name, revertible, kept, button }) {
  const toggle = kept?.disabled ? "enable" : "disable";
  return html`
    <article class="plugin" data-removed=${id}>
      <h3>${name} <span class="aside">${t("plugins.state.removed")}</span></h3>
      ${kept && html`<p>${t(kept.disabled ? "plugins.kept-disabled" : "plugins.kept")}</p>`}
      <div class="buttons">
        ${revertible && button(t("plugins.bring-back"), "rollback", id)}
        ${kept && button(t(`plugins.${toggle}`), toggle, id)}
      </div>
    </article>`;
}

/** @param {{label: string, action: string, busy: boolean, onSend: (text: string) => Promise<unknown>}} props */
function OneLine({ label, action, busy, onSend }) {
  const [text, setText] = useState("");
  // An address may hold a password, so it stays on the screen only if it failed and may need correcting.
  const send = async () => (await onSend(text)) !== null && setText("");
  return html`
    <form class="one-line" onSubmit=${submitting(send)}>
      <label class="stacked"><span>${label}</span><input type="text" value=${text} onInput=${withValue(setText)} /></label>
      <button type="submit" disabled=${busy || !text.trim()}>${action}</button>
    </form>`;
}

/** @param {(file: File) => unknown} take */
function useDroppedFile(take) {
  useEffect(() => {
    /** @param {DragEvent} event */
    const handle = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    };
    addEventListener("dragover", handle);
    addEventListener("drop", handle);
    return () => {
      removeEventListener("dragover", handle);
      removeEventListener("drop", handle);
    };
  }, []);
}
