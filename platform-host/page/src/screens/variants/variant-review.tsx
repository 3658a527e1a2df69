import type { ComponentChildren } from "preact";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction } from "../../base/requests";
import { t } from "../../base/words";
import { type Opened, save } from "./saving";

type VariantReviewProps = {
  opened: Opened;
  onSaved: (id: string) => void;
  children?: ComponentChildren;
};

/** Shows a variant before it is saved, with how it differs from one that has the same id. */
export function VariantReview({ opened, onSaved, children }: VariantReviewProps) {
  const { busy, failure, run } = useAction();
  const { inspection } = opened;
  const { taken, changes } = inspection;
  const button = (label: string, replace: boolean, look?: string) => (
    <button
      type="button"
      class={look}
      disabled={busy}
      onClick={() => run(async () => onSaved(await save(opened, replace)))}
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
        {taken === "own" && button("variant.replace", true, "primary")}
        {button(taken === "no" ? "variant.save" : "variant.keep-both", false, taken === "own" ? "" : "primary")}
        {children}
      </div>
      <Problem text={failure} />
    </>
  );
}
