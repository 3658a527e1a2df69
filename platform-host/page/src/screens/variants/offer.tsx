import { useState } from "preact/hooks";
import { get, post } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { chosenName } from "../../base/identity";
import { Dialog, FileButton, Problem } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { entryOf, go } from "../../base/routes";
import { recall, remember } from "../../base/storage";
import type { GalleryEntry, WrittenVariant } from "../../base/wire";
import { t } from "../../base/words";

type ButtonProps = { base: string; playable: boolean; write: () => Promise<WrittenVariant> };

/** Offers the workshop's work. */
export function OfferButton({ base, playable, write }: ButtonProps) {
  const [text, setText] = useState<string>();
  const { busy, failure, run } = useAction();
  return (
    <>
      <button type="button" disabled={busy || !playable} onClick={() => run(async () => setText((await write()).text))}>
        {t("gallery.offer")}
      </button>
      <Problem text={failure} />
      {text && <OfferDialog text={text} base={base} onClose={() => setText(undefined)} />}
    </>
  );
}

type OfferProps = {
  /** The file, if it is known already. Otherwise it is asked for. */
  text?: string;
  /** What the work was made from. If that is the visitor's own entry, a new version of it is suggested. */
  base?: string;
  /** The entry that this is a new version of. */
  entry?: GalleryEntry;
  onClose: () => void;
};

/** Offers a variant or a Java file to the gallery, as a new entry or as a new version of one's own. */
export function OfferDialog({ text: given, base, entry, onClose }: OfferProps) {
  const [text, setText] = useState(given ?? "");
  const [about, setAbout] = useState("");
  const [author, setAuthor] = useState(() => entry?.author || (recall("signature") ?? chosenName()));
  const [chosen, setChosen] = useState(entry?.id);
  const { busy, failure, run } = useAction();
  const own = useLoaded(async () => (entry ? [] : ownEntries()), []);
  const target = chosen ?? own.value?.find(({ id }) => base?.startsWith(`gallery:${id}`))?.id ?? "";

  const send = async () => {
    const body = { text, about, author: remember("signature", author) };
    const { versionId } = await (target
      ? post("/api/gallery/{id}/versions", { path: { id: target }, body })
      : post("/api/gallery", { body }));
    go(entryOf(versionId));
  };

  return (
    <Dialog title={t(entry ? "gallery.new-version" : "gallery.offer")} onClose={onClose}>
      <form onSubmit={submitting(() => run(send))}>
        {given === undefined && (
          <>
            <label class="stacked">
              <span>{t("gallery.offer.text")}</span>
              <textarea rows={5} required spellcheck={false} value={text} onInput={withValue(setText)} />
            </label>
            <div class="buttons">
              <FileButton onFile={(file) => run(async () => setText(await textOf(file)))} />
            </div>
          </>
        )}
        <label class="stacked">
          <span>{t("gallery.offer.about")}</span>
          <input type="text" maxlength={300} value={about} onInput={withValue(setAbout)} />
        </label>
        <label class="stacked">
          <span>{t("gallery.offer.author")}</span>
          <input type="text" required maxlength={40} value={author} onInput={withValue(setAuthor)} />
        </label>
        {Boolean(own.value?.length) && (
          <label class="stacked">
            <span>{t("gallery.offer.as")}</span>
            <select value={target} onChange={withValue(setChosen)}>
              <option value="">{t("gallery.offer.as-new")}</option>
              {own.value?.map(({ id, name }) => (
                <option value={id}>{t("gallery.offer.as-version", name)}</option>
              ))}
            </select>
          </label>
        )}
        {failure ? <Problem text={failure} /> : <p class="aside">{t("gallery.offer.how")}</p>}
        <button type="submit" class="primary" disabled={busy || !(own.value || own.failure)}>
          {t("gallery.offer.send")}
        </button>
      </form>
    </Dialog>
  );
}

/** Each once, by its newest version. */
async function ownEntries(after?: string): Promise<GalleryEntry[]> {
  const { entries, next } = await get("/api/gallery", { query: { shelf: "own", after } });
  const all = next && !after ? [...entries, ...(await ownEntries(next))] : entries;
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}

/** Takes the encodings that the server does, since a guess at any other would garble the letters. */
async function textOf(file: File) {
  const bytes = new Uint8Array(await file.slice(0, 256 * 1024).arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t("gallery.offer.not-text", file.name));
  }
}
