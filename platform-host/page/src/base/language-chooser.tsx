import type { Session } from "./wire";
import { t } from "./words";

/** A language's name in itself, so that its readers find it whatever the page is in. */
function ownName(code: string) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** With one other language it is a button, and with more a list. */
export function LanguageChooser({ session, onChoose }: { session: Session; onChoose: (code: string) => void }) {
  const [other, ...more] = session.languages.filter((code) => code !== session.language);
  if (other && more.length === 0)
    return (
      <button type="button" class="quiet" lang={other} onClick={() => onChoose(other)}>
        {ownName(other)}
      </button>
    );
  return (
    <select
      class="languages"
      aria-label={t("language")}
      value={session.language}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {session.languages.map((code) => (
        <option value={code} lang={code}>
          {ownName(code)}
        </option>
      ))}
    </select>
  );
}
