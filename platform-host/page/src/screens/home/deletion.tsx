import { remove } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { SavedMatch } from "../../base/wire";
import { t } from "../../base/words";
import { whoAndWhen } from "./match-list";

/** Says what deleting this match would do, and asks. */
export function Deletion({ match, onClose }: { match: SavedMatch; onClose: () => void }) {
  const { busy, failure, run } = useAction();
  const erase = () => run(() => remove("/api/matches/{id}", { path: { id: match.id } }).then(onClose));

  return (
    <Dialog title={t("delete.ask")} onClose={onClose}>
      <p>
        <strong>{match.name}</strong>
        <br />
        <span class="aside">{whoAndWhen(match)}</span>
      </p>
      <p>{t(match.keptElsewhere ? "delete.shared" : "delete.for-good")}</p>
      {match.own && match.over && <p>{t("delete.score")}</p>}
      {match.own && match.shared && match.keptElsewhere && !match.over && <p>{t("delete.awaited")}</p>}
      <Problem text={failure} />
      <div class="buttons">
        <button type="button" class="primary" onClick={onClose}>
          {t("delete.keep")}
        </button>
        <button type="button" class="destructive" disabled={busy} onClick={erase}>
          <Icon name="bin" />
          {t("delete.do")}
        </button>
      </div>
    </Dialog>
  );
}
