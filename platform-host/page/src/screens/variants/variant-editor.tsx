import { useState } from "preact/hooks";
import { post, remove } from "../../base/api";
import { withValue } from "../../base/events";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { go, HOME, setupOf } from "../../base/routes";
import { copy, download, selectAll } from "../../base/take-away";
import type { Draft } from "../../base/types";
import type { Card, Session, WrittenVariant } from "../../base/wire";
import { t } from "../../base/words";
import { usePluginChange } from "../changes/plugin-change";
import { OfferButton } from "./offer";
import { inspect, isGuestVariant, type Opened, save } from "./saving";
import { ShareButton } from "./share";
import { VariantReview } from "./variant-review";
import { forgetWork } from "./work";

type VariantEditorProps = {
  base: Card;
  draft: Draft;
  playable: boolean;
  session: Session;
  onChange: (draft: Draft, typedInto?: string) => void;
};

/** Names a draft, and saves or shares it as a variant. */
export function VariantEditor({ base, draft, playable, session, onChange }: VariantEditorProps) {
  const { busy, failure, run } = useAction();
  const [clash, setClash] = useState<Opened | null>(null);
  const [shared, setShared] = useState<{ draft: Draft; line: string; copied: boolean } | null>(null);
  const [deleting, setDeleting] = useState(false);

  const deleted = () => {
    forgetWork(base.id);
    go(HOME);
  };
  const removal = usePluginChange(deleted);
  const guest = !session.operator || isGuestVariant(base.id);
  const own = guest ? isGuestVariant(base.id) : base.own;
  // Only one's own variant can be saved over. Anything else becomes a new variant, which needs a name of its own.
  const texts = {
    name: draft.name ?? (own ? base.name : ""),
    description: draft.description ?? (base.kind === "variant" ? base.description : ""),
  };
  const forChildren = draft.forChildren ?? base.forChildren;

  const write = (): Promise<WrittenVariant> => post("/api/variant-files", { body: { ...draft, name: texts.name } });
  const saved = (id: string) => {
    forgetWork(base.id);
    forgetWork(id);
    go(setupOf(id));
  };
  const keep = async () => {
    const { fileName, text } = await write();
    const opened = await inspect(new File([text], fileName), guest);
    if (opened.inspection.taken === "no") saved(await save(opened, false));
    else setClash(opened);
  };
  const asFile = async () => {
    const { fileName, text } = await write();
    download(fileName, text);
  };
  const asLine = async () => {
    const { line } = await write();
    setShared({ draft, line, copied: await copy(line) });
  };
  const discard = () => {
    setDeleting(false);
    if (guest) run(() => remove("/api/guest-variants/{id}", { path: { id: base.id } }).then(deleted));
    else removal.change("remove", base.id);
  };
  const button = (label: string, work: () => Promise<unknown>) => (
    <button type="button" disabled={busy || !playable} onClick={() => run(work)}>
      {t(label)}
    </button>
  );
  const field = (key: "name" | "description", longest: number) => (
    <label>
      <span>{t(`variant.${key}`)}</span>
      <input
        type="text"
        maxlength={longest}
        value={texts[key]}
        onInput={withValue((value) => onChange({ ...draft, [key]: value }, key))}
      />
    </label>
  );

  return (
    <section class="paper">
      <h2>{t("variant.editor")}</h2>
      <p class="aside">{t(own ? "variant.editing-own" : "variant.editor-hint")}</p>
      <div class="fields">
        {field("name", 100)}
        {field("description", 4000)}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={forChildren}
          onChange={() => onChange({ ...draft, forChildren: !forChildren })}
        />
        {t("variant.for-children")}
      </label>
      <div class="buttons">
        {button("variant.save", keep)}
        <ShareButton base={base} draft={draft} playable={playable} session={session} />
        {button("variant.download", asFile)}
        {button("variant.copy", asLine)}
        <OfferButton base={base.id} playable={playable} write={write} />
        {own && (
          <button type="button" class="quiet" onClick={() => setDeleting(true)}>
            {t("variant.delete")}
          </button>
        )}
      </div>
      <Problem text={failure || removal.failure} />
      {removal.dialog}
      {guest && <p class="aside">{t("variant.guest")}</p>}
      {shared?.draft === draft && (
        <label class="stacked" aria-live="polite">
          <span>{t(shared.copied ? "variant.copied" : "variant.copy-by-hand")}</span>
          <textarea readOnly rows={3} value={shared.line} onFocus={selectAll} />
        </label>
      )}
      {clash && (
        <Dialog title={t("variant.save")} onClose={() => setClash(null)}>
          <VariantReview opened={clash} onSaved={saved} />
        </Dialog>
      )}
      {deleting && (
        <Dialog title={t("variant.delete")} onClose={() => setDeleting(false)}>
          <p>{t(guest ? "variant.delete-for-good" : "variant.delete-sure", base.name)}</p>
          <button type="button" class="primary" onClick={discard}>
            {t("variant.delete-yes")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
