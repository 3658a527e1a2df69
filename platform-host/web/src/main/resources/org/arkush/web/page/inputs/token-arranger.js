import { useEffect, useRef, useState } from "preact/hooks";

import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { t } from "../base/words.js";
import {
  asRect,
  boxAt,
  directionOf,
  keptWithin,
  moved,
  pointUnder,
  strideOf,
  touches,
} from "../paper/sheet/geometry.js";
import { roughPlace } from "../paper/sheet/in-words.js";
import { Shapes, SheetPaper } from "../paper/sheet/sheet-paper.js";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet.js";
import { InTray } from "./tray.js";

/** @import { Pen, Point, Prompt, SheetPanel, Token, TokensInput } from "../base/types.js" */
/** @import { Turn } from "../paper/sheet/geometry.js" */
/** @typedef {{kind: Token, at: Point}} Laid */

/**
 * Tokens that are dealt at random and then dragged, tapped into place or moved by keys.
 * @param {{panel: SheetPanel, prompt: Prompt, input: TokensInput, pen: Pen, turn: Turn}} props
 */
export function TokenArranger({ panel, prompt, input, pen, turn }) {
  const [dealt, setLaid] = useState(/** @type {Laid[]} */ ([]));
  // A kind may be drawn anew while its tokens lie here.
  const laid = dealt.map(({ kind, at }) => ({ kind: input.kinds.find(({ id }) => id === kind.id) ?? kind, at }));
  const [chosen, setChosen] = useState(-1);
  const grip = useRef(/** @type {Point | null} */ (null));

  const deal = async () => {
    const details = await pen.suggest(prompt.verb);
    if (details) setLaid(read(details, input.kinds));
  };

  useEffect(() => {
    deal();
  }, []);

  /** @type {(index: number, at: Point, kind?: Token) => void} */
  const put = (index, at, kind = laid[index].kind) =>
    setLaid((last) =>
      last.map((each, other) => (other === index ? { kind, at: keptWithin(at, input.within, kind.box) } : each)),
    );
  /** @param {Laid} token */
  const clashes = (token) => {
    const others = laid
      .filter((other) => other !== token && other.kind.solid)
      .map((other) => boxAt(other.kind.box, other.at));
    return token.kind.solid && [...others, ...input.taken].some((box) => touches(box, boxAt(token.kind.box, token.at)));
  };
  /** @param {Laid} token */
  const described = (token) => {
    const placed = `${token.kind.name}: ${roughPlace(token.at, panel)}`;
    return clashes(token) ? t("arrange.token-clashes", placed) : placed;
  };
  const swap = () =>
    put(chosen, laid[chosen].at, input.kinds[(input.kinds.indexOf(laid[chosen].kind) + 1) % input.kinds.length]);
  const confirm = () => {
    const answer = `${prompt.verb} ${laid.map(({ kind, at }) => `${kind.id} ${at.x} ${at.y}`).join(" ")}`;
    pen.play(answer, ...(input.confirmedBy ? [input.confirmedBy] : []));
  };

  /** @type {(token: Laid, index: number) => unknown} */
  const tokenView = (token, index) => {
    /** @param {PointerEvent} event */
    const grab = (event) => {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      grip.current = moved(token.at, pointUnder(event), -1);
      setChosen(index);
    };
    /** @param {KeyboardEvent} event */
    const steer = (event) => {
      const way = directionOf(event.key, turn);
      if (!way) return;
      event.preventDefault();
      put(index, moved(token.at, way, strideOf(event)));
    };
    return html`
      <g key=${index} class="token ink-${clashes(token) ? "hit" : "own"} ${index === chosen ? "chosen" : ""}" role="application" tabindex="0" data-drags
        aria-label=${described(token)}
        onFocus=${() => setChosen(index)} onKeyDown=${steer} onPointerDown=${grab}
        onPointerMove=${(/** @type {PointerEvent} */ event) => grip.current && put(index, moved(pointUnder(event), grip.current))}
        onPointerUp=${release} onPointerCancel=${release}>
        <rect class="bounds" ...${asRect(boxAt(token.kind.box, token.at))} />
        <${Shapes} shapes=${token.kind.shapes} at=${token.at} />
      </g>`;
  };
  const release = () => {
    grip.current = null;
  };

  const clashing = laid.some(clashes);
  return html`
    <${ZoomableSheet} panel=${panel} turn=${turn}>
      <${SheetPaper} panel=${panel} turn=${turn}>
        <rect class="surface" ...${asRect(input.within)} onPointerUp=${(/** @type {PointerEvent} */ event) => chosen >= 0 && put(chosen, pointUnder(event))} />
        ${laid.map(tokenView)}
      <//>
    <//>
    <${InTray}>
      ${input.interchangeable && html`<button type="button" disabled=${chosen < 0} onClick=${swap}>${t("arrange.swap")}</button>`}
      <button type="button" onClick=${deal}><${Icon} name="dice" />${t("match.random")}</button>
      <button type="button" class="primary" disabled=${pen.busy || clashing || laid.length === 0} onClick=${confirm}><${Icon} name="tick" />${prompt.label}</button>
    <//>
    <p class="unseen" role="status">${t(clashing ? "arrange.overlap" : "arrange.drag")}</p>
    <p class="unseen" role="status">${laid[chosen] && described(laid[chosen])}</p>`;
}

/**
 * Reads `ID X Y ID X Y …`.
 * @type {(details: string, kinds: Token[]) => Laid[]}
 */
function read(details, kinds) {
  return [...details.matchAll(/(\S+) (\S+) (\S+)/g)].flatMap(([, id, x, y]) =>
    kinds.filter((kind) => kind.id === id).map((kind) => ({ kind, at: { x: Number(x), y: Number(y) } })),
  );
}
