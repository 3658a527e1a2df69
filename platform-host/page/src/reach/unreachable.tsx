import { useEffect } from "preact/hooks";
import { Icon } from "../base/icon";
import { entitle, t } from "../base/words";
import { checkRelease, isOutdated } from "./release";

const PAUSE_MS = 2000;

/** Stands in for every screen until the server has answered once, and keeps trying. */
export function Unreachable({ reason, onBack }: { reason: string; onBack: () => Promise<void> }) {
  useEffect(() => {
    entitle("");
    let shown = true;
    // One try at a time, so that a slow answer is not thrown away for the next.
    const tryAgain = async () => {
      const there = await checkRelease();
      if (!shown) return;
      if (isOutdated()) return location.reload();
      if (there) await onBack().catch(() => {});
      setTimeout(() => shown && tryAgain(), PAUSE_MS);
    };
    tryAgain();
    return () => {
      shown = false;
    };
  }, []);
  return (
    <section class="join paper margined unreachable">
      <h1>{t("unreachable.title")}</h1>
      <p>{reason === t("offline") ? t("unreachable.means") : reason}</p>
      <p class="aside" role="status">
        <Icon name="waiting" /> {t("unreachable.trying")}
      </p>
    </section>
  );
}
