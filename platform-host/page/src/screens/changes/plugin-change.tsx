import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../base/api";
import { Dialog } from "../../base/parts";
import { useAction } from "../../base/requests";
import { tryOut } from "../../base/routes";
import type { Plan, PlanOutcome, PlanRequest } from "../../base/wire";
import { t } from "../../base/words";

type Action = PlanRequest["action"];
type Change = Plan & { action?: Action };

const POLL_MS = 300;

const needsTrust = (plan: Change) => plan.code.some((jar) => jar.trust === "full");

/** Takes a change of plugins through its questions: one before any new code is run, and losses before they happen. */
export function usePluginChange(onMade: () => void) {
  const { busy, failure, run } = useAction();
  const [step, setStep] = useState<{ plan: Change; outcome?: PlanOutcome } | null>(null);

  const make = async (plan: Change, despiteLosses: boolean): Promise<void> => {
    setStep(null);
    const outcome = await post("/api/plugins/plans/{ticket}", {
      path: { ticket: plan.ticket },
      query: { "despite-losses": despiteLosses, trust: needsTrust(plan) },
    });
    if (!outcome.made || outcome.playable.length > 0) setStep({ plan, outcome });
    if (outcome.made) onMade();
  };
  const begin = (planning: () => Promise<Change>) =>
    run(async () => {
      const plan = await planning();
      if (plan.code.length > 0) setStep({ plan });
      else await make(plan, false);
    });

  return {
    busy,
    failure,
    run,
    progress: useDownload(busy),
    change: (action: Action, subject: string) =>
      begin(() => post("/api/plugins/plans", { body: { action, subject } }).then((plan) => ({ ...plan, action }))),
    upload: (file: File) => begin(() => post("/api/plugins/uploads", { query: { name: file.name }, body: file })),
    dialog: step && (
      <Question
        {...step}
        onClose={() => setStep(null)}
        onAgree={() => run(() => make(step.plan, step.outcome !== undefined))}
      />
    ),
  };
}

/** How far a download has come, while something is under way. */
function useDownload(busy: boolean) {
  const [progress, setProgress] = useState("");
  useEffect(() => {
    if (!busy) return setProgress("");
    const poll = () =>
      get("/api/plugins/download").then(
        (now) => setProgress(now.progress ?? ""),
        () => {},
      );
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [busy]);
  return busy ? progress : "";
}

type QuestionProps = {
  plan: Change;
  outcome?: PlanOutcome;
  onClose: () => void;
  onAgree: () => void;
};

function Question({ plan, outcome, onClose, onAgree }: QuestionProps) {
  if (!outcome) return <CodeQuestion plan={plan} onClose={onClose} onAgree={onAgree} />;
  if (!outcome.made) {
    return (
      <Dialog title={t("plugins.losses-title")} onClose={onClose}>
        <ul>
          {outcome.losses.map((loss) => (
            <li>{loss}</li>
          ))}
        </ul>
        <button type="button" class="primary" onClick={onAgree}>
          {t("plugins.go-on")}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("plugins.done-title")} onClose={onClose}>
      <div class="buttons">
        {outcome.playable.map(({ name, base, rules }) => (
          <button
            type="button"
            class="primary"
            onClick={() => tryOut({ base, settings: {}, ...(rules.length > 0 && { rules }) })}
          >
            {t("plugins.play", name)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Full rights take a tick as well as a tap, so that a second tap on "Install" cannot give them. */
function CodeQuestion({ plan, onClose, onAgree }: { plan: Change; onClose: () => void; onAgree: () => void }) {
  const [trusted, setTrusted] = useState(false);
  const occasion = plan.action === "enable" || plan.action === "rollback" ? plan.action : "install";
  const full = needsTrust(plan);
  return (
    <Dialog title={t(full ? "plugins.trust-title" : `plugins.ask.${occasion}`)} onClose={onClose}>
      {plan.code.map((jar) => (
        <>
          <h3>{jar.name}</h3>
          <p class="aside">
            {jar.id} {jar.version}, {t("plugins.by", jar.author || t("plugins.no-author"))}
          </p>
          <p>{jar.description}</p>
          <p class={jar.trust === "full" ? "problem" : "aside"}>{t(`plugins.rights.${jar.trust}`)}</p>
          {jar.needs && (
            <details>
              <summary>{t("plugins.why")}</summary>
              <p>{jar.needs}</p>
            </details>
          )}
        </>
      ))}
      {full && (
        <p>
          <label>
            <input type="checkbox" checked={trusted} onChange={() => setTrusted(!trusted)} /> {t("plugins.grant")}
          </label>
        </p>
      )}
      <button type="button" class="primary" disabled={full && !trusted} onClick={onAgree}>
        {t(`plugins.agree.${occasion}`)}
      </button>
    </Dialog>
  );
}
