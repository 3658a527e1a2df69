import { useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { withValue } from "../../base/events.js";
import { html } from "../../base/html.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { go, HOME, setupOf } from "../../base/routes.js";
import { copy, download, selectAll } from "../../base/take-away.js";
import { t } from "../../base/words.js";
import { usePluginChange } from "../changes/plugin-change.js";
import { inspect, save, VariantReview } from "./variant-review.js";
import { forgetWork } from "./work.js";

/** @import { Draft, Listing, Session, WrittenVariant } from "../../base/types.js" */
/** @import { Opened } from "./variant-review.js" */

/**
 * Names a draft, and saves or shares it as a variant.
 * @param {{base: Listing, draft: Draft, playable: boolean, session: Session, onChange: (draft: Draft, typedInto?: string) => void}} props
 */
export function VariantEditor({ base, draft, playable, session, onChange }) {
  const { busy, failure, run } = useAction();
  const [clash, setClash] = useState(/** @type {Opened | null} */ (null));
  const [shared, setShared] = useState(/** @type {{draft: Draft, line: string, copied: boolean} | null} */ (null));
  const [deleting, setDeleting] = useState(false);

  const removal = usePluginChange(() => {
    forgetWork(base.id);
    go(HOME);
  });
  const isVariant = base.kind === "variant";
  const forChildren = draft.forChildren ?? base.forChildren;

  /** @returns {Promise<WrittenVariant>} */
  const write = () => post("variant-files", draft);
  /** @param {string} id */
  const saved = (id) => {
    forgetWork(base.id);
    forgetWork(id);
    go(setupOf(id));
  };
  const keep = async () => {
    const { fileName, text } = await write();
    const opened = await inspect(new File([text], fileName));
    if (opened.inspection.taken === "no") saved(await save(opened.file, false));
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
  const remove = () => {
    setDeleting(false);
    removal.change("remove", base.id);
  };
  /** @type {(label: string, work: () => Promise<unknown>) => unknown} */
  const button = (label, work) =>
    html`<button type="button" disabled=${busy || !playable} onClick=${() => run(work)}>${t(label)}</button>`;
  /** @type {(key: "name" | "description", longest: number) => unknown} */
  const field = (key, longest) => html`
    <label>
      <span>${t(`variant.${key}`)}</span>
      <input type="text" maxlength=${longest} value=${draft[key] ?? (isVariant ? base[key] : "")}
        onInput=${withValue((value) => onChange({ ...draft, [key]: value }, key))} />
    </label>`;

  return html`
    <section class="paper">
      <h2>${t("variant.editor")}</h2>
      <p class="aside">${t(base.own ? "variant.editing-own" : "variant.editor-hint")}</p>
      <div class="fields">${field("name", 100)}${field("description", 4000)}</div>
      <label class="tick">
        <input type="checkbox" checked=${forChildren} onChange=${() => onChange({ ...draft, forChildren: !forChildren })} />
        ${t("variant.for-children")}
      </label>
      <div class="buttons">
        ${session.operator && button("variant.save", keep)}
        ${button("variant.download", asFile)}
        ${button("variant.copy", asLine)}
        ${session.operator && base.own && html`<button type="button" class="quiet" onClick=${() => setDeleting(true)}>${t("variant.delete")}</button>`}
      </div>
      <${Problem} text=${failure || removal.failure} />
      ${removal.dialog}
      ${!session.operator && html`<p class="aside">${t("variant.guest")}</p>`}
      ${
        shared?.draft === draft &&
        html`<label class="stacked" aria-live="polite">
          <span>${t(shared.copied ? "variant.copied" : "variant.copy-by-hand")}</span>
          <textarea readonly rows="3" value=${shared.line} onFocus=${selectAll} />
        </label>`
      }
      ${
        clash &&
        html`<${Dialog} title=${t("variant.save")} onClose=${() => setClash(null)}>
          <${VariantReview} opened=${clash} session=${session} onSaved=${saved} />
        <//>`
      }
      ${
        deleting &&
        html`<${Dialog} title=${t("variant.delete")} onClose=${() => setDeleting(false)}>
          <p>${t("variant.delete-sure", base.name)}</p>
          <button type="button" class="primary" onClick=${remove}>${t("variant.delete-yes")}</button>
        <//>`
      }
    </section>`;
}
