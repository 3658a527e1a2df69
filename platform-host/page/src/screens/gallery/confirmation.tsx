import { useState } from "preact/hooks";
import { submitting, withValue } from "../../base/events";
import { Dialog, Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { t } from "../../base/words";

type ConfirmedProps = {
  /** Its texts are `gallery.ACT` for the buttons, and `gallery.ACT.ask` for the question. */
  act: "withdraw" | "withdraw-version" | "decline" | "take-down" | "bar" | "report";
  /** What the question is about. */
  subject: string;
  withReason?: boolean;
  work: (reason: string) => Promise<unknown>;
};

/** A button whose work is done only after a question, which may ask for a reason. */
export function Confirmed({ act, subject, withReason, work }: ConfirmedProps) {
  const [asking, setAsking] = useState(false);
  const [reason, setReason] = useState("");
  const { busy, failure, run } = useAction();
  const confirm = async () => {
    await work(reason);
    setAsking(false);
  };
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {t(`gallery.${act}`)}
      </button>
      {asking && (
        <Dialog title={t(`gallery.${act}`)} onClose={() => setAsking(false)}>
          <form onSubmit={submitting(() => run(confirm))}>
            <p>{t(`gallery.${act}.ask`, subject)}</p>
            {withReason && (
              <label class="stacked">
                <span>{t("gallery.reason")}</span>
                <input type="text" maxlength={300} value={reason} onInput={withValue(setReason)} />
              </label>
            )}
            <button type="submit" class="primary" disabled={busy}>
              {t(`gallery.${act}`)}
            </button>
            <Problem text={failure} />
          </form>
        </Dialog>
      )}
    </>
  );
}
