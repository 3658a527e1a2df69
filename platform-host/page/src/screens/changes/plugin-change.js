import { useEffect, useState } from "preact/hooks";
import { get, post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Dialog } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { tryOut } from "../../base/routes.js";
import { t } from "../../base/words.js";

/** @typedef {{id: string, version: string, name: string, author: string, description: string, trust: "bundled" | "contained" | "full", needs: string | null}} NewCode */
/** @typedef {{ticket: string, action?: string, code: NewCode[]}} Plan */
/** @typedef {{made: boolean, losses: string[], playable: {name: string, base: string, rules: string[]}[]}} Outcome */

const LOOK_MS = 300;

/** @param {Plan} plan */
const needsTrust = (plan) => plan.code.some((jar) => jar.trust === "full");

/**
 * Takes a change of plugins through its questions: one before any new code is run, and losses before they happen.
 * @param {() => void} onMade
 */
export function usePluginChange(onMade) {
  const { busy, failure, run } = useAction();
  const [step, setStep] = useState(/** @type {{plan: Plan, outcome?: Outcome} | null} */ (null));

  /** @type {(plan: Plan, despiteLosses: boolean) => Promise<void>} */
  const make = async (plan, despiteLosses) => {
    setStep(null);
    /** @type {Outcome} */
    const outcome = await post(
      `plugins/plans/${plan.ticket}?despite-losses=${despiteLosses}&trust=${needsTrust(plan)}`,
    );
    if (!outcome.made || outcome.playable.length > 0) setStep({ plan, outcome });
    if (outcome.made) onMade();
  };
  /** @param {() => Promise<Plan>} planning */
  const begin = (planning) =>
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
    /** @type {(action: string, subject: string) => unknown} */
    change: (action, subject) =>
      begin(() => post("plugins/plans", { action, subject }).then((plan) => ({ ...plan, action }))),
    /** @param {File} file */
    upload: (file) => begin(() => post(`plugins/uploads?name=${encodeURIComponent(file.name)}`, file)),
    dialog:
      step &&
      html`<${Question} ...${step} onClose=${() => setStep(null)} onAgree=${() => run(() => make(step.plan, step.outcome !== undefined))} />`,
  };
}

/**
 * How far a download has come, while something is under way.
 * @param {boolean} busy
 */
function useDownload(busy) {
  const [progress, setProgress] = useState("");
  useEffect(() => {
    if (!busy) return setProgress("");
    const look = () =>
      get("plugins/download").then(
        (now) => setProgress(now.progress ?? ""),
        () => {},
      );
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [busy]);
  return busy ? progress : "";
}

/** @param {{plan: Plan, outcome?: Outcome, onClose: () => void, onAgree: () => void}} props */
function Question({ plan, outcome, onClose, onAgree }) {
  if (!outcome) return html`<${CodeQuestion} plan=${plan} onClose=${onClose} onAgree=${onAgree} />`;
  if (!outcome.made) {
    return html`
      <${Dialog} title=${t("plugins.losses-title")} onClose=${onClose}>
        <ul>${outcome.losses.map((loss) => html`<li>${loss}</li>`)}</ul>
        <button type="button" class="primary" onClick=${onAgree}>${t("plugins.go-on")}</button>
      <//>`;
  }
  return html`
    <${Dialog} title=${t("plugins.done-title")} onClose=${onClose}>
      <div class="buttons">
        ${outcome.playable.map(
          ({ name, base, rules }) => html`<button type="button" class="primary"
            onClick=${() => tryOut({ base, settings: {}, ...(rules.length > 0 && { rules }) })}>${t("plugins.play", name)}</button>`,
        )}
      </div>
    <//>`;
}

/**
 * Full rights take a tick as well as a tap, so that a second tap on "Install" cannot give them.
 * @param {{plan: Plan, onClose: () => void, onAgree: () => void}} props
 */
function CodeQuestion({ plan, onClose, onAgree }) {
  const [trusted, setTrusted] = useState(false);
  const occasion = plan.action === "enable" || plan.action === "rollback" ? plan.action : "install";
  const full = needsTrust(plan);
  return html`
    <${Dialog} title=${t(full ? "plugins.trust-title" : `plugins.ask.${occasion}`)} onClose=${onClose}>
      ${plan.code.map(
        (jar) => html`
          <h3>${jar.name}</h3>
          <p class="aside">${jar.id} ${jar.version}, ${t("plugins.by", jar.author || t("plugins.no-author"))}</p>
          <p>${jar.description}</p>
          <p class=${jar.trust === "full" ? "problem" : "aside"}>${t(`plugins.rights.${jar.trust}`)}</p>
          ${jar.needs && html`<details><summary>${t("plugins.why")}</summary><p>${jar.needs}</p></details>`}`,
      )}
      ${full && html`<p><label><input type="checkbox" checked=${trusted} onChange=${() => setTrusted(!trusted)} /> ${t("plugins.grant")}</label></p>`}
      <button type="button" class="primary" disabled=${full && !trusted} onClick=${onAgree}>${t(`plugins.agree.${occasion}`)}</button>
    <//>`;
}
