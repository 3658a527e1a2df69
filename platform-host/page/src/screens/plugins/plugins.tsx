import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { FileButton, PinnedProblem, Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import type { KeptPlugin, Offer, PlanRequest, PluginListing, Session, SourceRequest } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { usePluginChange } from "../changes/plugin-change";

const MOST_OFFERS = 100;

type ChangeButton = (label: string, action: PlanRequest["action"], subject: string) => ComponentChildren;

export function PluginsScreen({
  session,
  onSessionChange: refresh,
}: {
  session: Session;
  onSessionChange: () => void;
}) {
  // A change of plugins may bring or take a language, so all is loaded again along with the session.
  const list = useLoaded(() => get("/api/plugins"), [session]);
  const indexes = useIndexes([session]);
  const { busy, failure, run, change, upload, dialog, progress } = usePluginChange(refresh);
  useEffect(() => entitle(t("plugins.title")), [session]);
  useDroppedFile(upload);

  if (!list.value) return <Problem text={list.failure} />;
  const { plugins, revertible, removed, kept, strays } = list.value;
  const offers = indexes?.offers ?? [];
  const gone = [...removed, ...kept.filter(({ id }) => !removed.some((other) => other.id === id))];
  const button: ChangeButton = (label, action, subject) => (
    <button type="button" disabled={busy} onClick={() => change(action, subject)}>
      {label}
    </button>
  );
  const follow = (action: SourceRequest["action"], subject: string) =>
    run(() => post("/api/plugins/sources", { body: { action, subject } }).then(refresh));
  const installed = (plugin: PluginListing) => (
    <Installed
      key={plugin.id + plugin.version}
      plugin={plugin}
      among={plugins}
      button={button}
      revertible={revertible.includes(plugin.id)}
      update={offers.find((offer) => offer.update && offer.entry.id === plugin.id)?.entry.version}
    />
  );

  return (
    <>
      <h1 class="unseen">{t("plugins.title")}</h1>
      <div class="setup">
        <section class="paper">
          <h2>{t("plugins.add")}</h2>
          <p>{t("plugins.drop")}</p>
          <div class="buttons">
            <FileButton onFile={upload} />
          </div>
          <OneLine
            label={t("plugins.address")}
            action={t("plugins.install")}
            busy={busy}
            onSend={(text: string) => change("install", text)}
          />
          <h2>{t("plugins.indexes")}</h2>
          {indexes?.sources.length === 0 && <p class="aside">{t("plugins.no-indexes")}</p>}
          {indexes?.sources.map((address) => (
            <p>
              {address}{" "}
              <button type="button" class="quiet" onClick={() => follow("remove", address)}>
                {t("plugins.unfollow")}
              </button>
            </p>
          ))}
          {indexes?.problems.map((problem) => (
            <p class="obstacle">{problem}</p>
          ))}
          <OneLine
            label={t("plugins.index-address")}
            action={t("plugins.follow")}
            busy={busy}
            onSend={(text: string) => follow("add", text)}
          />
          <OfferList offers={offers.filter((offer) => !offer.installed)} button={button} />
        </section>
        <section class="paper">
          <h2>{t("plugins.installed")}</h2>
          {strays.map((stray) => (
            <p class="obstacle">{stray}</p>
          ))}
          {plugins.filter((plugin) => !plugin.bundled).map(installed)}
          {gone.map(({ id, name }) => (
            <Removed
              key={id}
              id={id}
              name={name}
              button={button}
              revertible={removed.some((other) => other.id === id)}
              kept={kept.find((other) => other.id === id)}
            />
          ))}
          {plugins.filter((plugin) => plugin.bundled).map(installed)}
        </section>
      </div>
      {dialog}
      <div class="pinned" role="status">
        {progress && <p class="paper">{progress}</p>}
      </div>
      <PinnedProblem text={failure} />
    </>
  );
}

/** What is on offer: first without the indexes that are slow to answer, and then with them. */
function useIndexes(inputs: unknown[]) {
  const { value: early } = useLoaded(() => get("/api/plugins/offers", { query: { wait: false } }), inputs);
  const { value: later } = useLoaded(
    async () => ({ after: early, all: early?.incomplete ? await get("/api/plugins/offers") : early }),
    [early],
  );
  return later?.after === early ? later?.all : early;
}

/** A followed gallery may have thousands of entries, so a long list is cut short and can be searched. */
function OfferList({ offers, button }: { offers: Offer[]; button: ChangeButton }) {
  const [sought, setSought] = useState("");
  const words = sought.toLowerCase().split(" ");
  const found = offers.filter(({ entry: { id, name, description } }) =>
    words.every((word) => `${id} ${name} ${description}`.toLowerCase().includes(word)),
  );
  return (
    <>
      {(offers.length > MOST_OFFERS || sought) && (
        <label class="stacked">
          <span>{t("plugins.offer.search", offers.length, MOST_OFFERS)}</span>
          <input type="search" value={sought} onInput={withValue(setSought)} />
        </label>
      )}
      {found.slice(0, MOST_OFFERS).map((offer) => (
        <Offered key={offer.entry.id} offer={offer} button={button} />
      ))}
    </>
  );
}

function Offered({ offer: { entry, games, index }, button }: { offer: Offer; button: ChangeButton }) {
  return (
    <article class="plugin" data-offer={entry.id}>
      <h3>
        {entry.name} <span class="aside">{entry.version}</span>
      </h3>
      <p>{entry.description}</p>
      <p class="aside">
        {games.length > 0 && `${t("plugins.offer.games", games.join(", "))} `}
        {index ? t("plugins.offer.index", index) : t("plugins.offer.built-in")}
      </p>
      {button(t("plugins.install"), "install", entry.id)}
    </article>
  );
}

type InstalledProps = {
  plugin: PluginListing;
  among: PluginListing[];
  update?: string;
  revertible: boolean;
  button: ChangeButton;
};

function Installed({ plugin, among, update, revertible, button }: InstalledProps) {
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
  return (
    <article class="plugin" data-plugin={id}>
      <h3>
        {plugin.name} <span class="aside">{facts.filter(Boolean).join(" · ")}</span>
      </h3>
      <p>{plugin.description}</p>
      {plugin.adds.length > 0 && <p class="aside">{t("plugins.adds", plugin.adds.join(", "))}</p>}
      {plugin.needs.length > 0 && <p class="aside">{t("plugins.needs", needs.join(", "))}</p>}
      {plugin.reason && <p class="obstacle">{plugin.reason}</p>}
      <div class="buttons">
        {update && button(t("plugins.update", update), "update", id)}
        {kind === "plugin" && plugin.version && button(t(`plugins.${toggle}`), toggle, id)}
        {plugin.lacksRights && button(t("plugins.give-rights"), "enable", id)}
        {revertible && button(t("plugins.rollback"), "rollback", id)}
        {!plugin.bundled && button(t("plugins.remove"), "remove", id)}
      </div>
    </article>
  );
}

type RemovedProps = {
  id: string;
  name: string;
  revertible: boolean;
  kept?: KeptPlugin;
  button: ChangeButton;
};

/** A plugin or variant that is not installed, but can be brought back or is kept for saved matches. */
function Removed({ id, name, revertible, kept, button }: RemovedProps) {
  const toggle = kept?.disabled ? "enable" : "disable";
  return (
    <article class="plugin" data-removed={id}>
      <h3>
        {name} <span class="aside">{t("plugins.state.removed")}</span>
      </h3>
      {kept && <p>{t(kept.disabled ? "plugins.kept-disabled" : "plugins.kept")}</p>}
      <div class="buttons">
        {revertible && button(t("plugins.bring-back"), "rollback", id)}
        {kept && button(t(`plugins.${toggle}`), toggle, id)}
      </div>
    </article>
  );
}

type OneLineProps = {
  label: string;
  action: string;
  busy: boolean;
  onSend: (text: string) => Promise<unknown>;
};

function OneLine({ label, action, busy, onSend }: OneLineProps) {
  const [text, setText] = useState("");
  // An address may hold a password, so it stays on the screen only if it failed and may need correcting.
  const send = async () => (await onSend(text)) !== null && setText("");
  return (
    <form class="one-line" onSubmit={submitting(send)}>
      <label class="stacked">
        <span>{label}</span>
        <input type="text" value={text} onInput={withValue(setText)} />
      </label>
      <button type="submit" disabled={busy || !text.trim()}>
        {action}
      </button>
    </form>
  );
}

function useDroppedFile(take: (file: File) => unknown) {
  useEffect(() => {
    const handle = (event: DragEvent) => {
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
