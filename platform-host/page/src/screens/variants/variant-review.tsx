import type { ComponentChildren } from "preact";
import { post } from "../../base/api";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { Inspection, Session } from "../../base/wire";
import { t } from "../../base/words";

export type Opened = { file: File; inspection: Inspection };

export async function inspect(file: File): Promise<Opened> {
  return { file, inspection: await post("/api/variant-inspections", { query: { name: file.name }, body: file }) };
}

/** @returns the id that it was saved under */
export async function save(file: File, replace: boolean): Promise<string> {
  return (await post("/api/variants", { query: { name: file.name, replace }, body: file })).id;
}

type VariantReviewProps = {
  opened: Opened;
  session: Session;
  onSaved: (id: string) => void;
  children?: ComponentChildren;
};

/** Shows a variant before it is saved, with how it differs from one that has the same id. */
export function VariantReview({ opened: { file, inspection }, session, onSaved, children }: VariantReviewProps) {
  const { busy, failure, run } = useAction();
  const { taken, changes } = inspection;
  const button = (label: string, replace: boolean, look?: string) => (
    <button
      type="button"
      class={look}
      disabled={busy}
      onClick={() => run(async () => onSaved(await save(file, replace)))}
    >
      {t(label)}
    </button>
  );

  return (
    <>
      <h3>{inspection.name}</h3>
      <p>{inspection.description}</p>
      {taken === "no" ? <RulesInWords lines={inspection.explanation} /> : <p>{t(`variant.taken.${taken}`)}</p>}
      {changes.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("variant.subject")}</th>
              <th>{t("variant.before")}</th>
              <th>{t("variant.after")}</th>
            </tr>
          </thead>
          <tbody>
            {changes.map(({ subject, before, after }) => (
              <tr>
                <th scope="row">{subject}</th>
                <td>{before}</td>
                <td>{after}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="buttons">
        {session.operator && taken === "own" && button("variant.replace", true, "primary")}
        {session.operator &&
          button(taken === "no" ? "variant.save" : "variant.keep-both", false, taken === "own" ? "" : "primary")}
        {children}
      </div>
      <Problem text={failure} />
    </>
  );
}
