import { useEffect } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import type { Draft } from "../../base/types";
import type { Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { Pages } from "./pages";

/** A variant's blank sheets, as they will come out of a printer. */
export function PrintScreen({ id, initial, session }: { id: string; initial?: Draft; session: Session }) {
  const { value: blank, failure } = useLoaded(() => post("/api/blanks", { body: initial ?? { base: id } }), [session]);
  useEffect(() => entitle(blank?.name ?? ""), [blank]);
  if (!blank) return <Problem text={failure} />;
  return (
    <>
      <section class="paper print-bar">
        <div>
          <h1>{t("print.title", blank.name)}</h1>
          <p>{t("print.how")}</p>
        </div>
        <button type="button" class="primary" onClick={() => print()}>
          <Icon name="printer" />
          {t("print.print")}
        </button>
      </section>
      <div class="pages">
        <Pages blank={blank} />
      </div>
    </>
  );
}
