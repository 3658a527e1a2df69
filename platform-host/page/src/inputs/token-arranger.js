import { useEffect, useRef, useState } from "preact/hooks";

import { keepDrag } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useUnsent } from "../base/unsent.js";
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
import { Caption, Shapes, SheetPaper } from "../paper/sheet/sheet-paper.js";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet.js";
import { useHint } from "./hint.js";
import { useKeptFocus } from "./kept-focus.js";
import { InTray } from "./tray.js";

/** @import { Pen, Point, Prompt, SheetPanel, Token, TokensInput } from "../base/types.js" */

/** @typedef {{kind: Token, at: Point}} Laid */

const LETTERS = 7.5;

/**
 * Tokens that are dealt at random and then dragged, tapped into place or moved by keys.
 * @param {{panel: SheetPanel, prompt: Prompt, input: TokensInput, pen: Pen}} props
 */
export function TokenArranger({ panel, prompt, input, pen }) {
  const [details, setDetails] = useUnsent(prompt.verb, "", String);
  const laid = read(details, input.kinds);
  const [chosen, setChosen] = useState(-1);
  const grip = useRef(/** @type {Point | null} */ (null));

  useKeptFocus();

  const deal = async () => {
    const dealt = await pen.suggest(prompt.verb);
    if (dealt) setDetails(dealt);
  };
  useEffect(() => {
    if (laid.length === 0) deal();
  }, []);
  useHint(prompt.verb, (hinted) => (read(hinted, input.kinds).length > 0 ? setDetails(hinted) : deal()));

  /** @type {(index: number, at: Point, kind?: Token) => void} */
  const put = (index, at, kind = laid[index].kind) =>
    setDetails((last) =>
      written(
        read(last, input.kinds).map((each, other) =>
          other === index ? { kind, at: keptWithin(at, input.within, kind.box) } : each,
        ),
      ),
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
  const confirm = () => pen.play(`${prompt.verb} ${details}`, ...(input.confirmedBy ? [input.confirmedBy] : []));
  /** @param {Laid} token */
  const nameTag = ({ kind, at }) => {
    const room = { left: -kind.name.length * 1.8, right: kind.name.length * 1.8, top: 0, bottom: LETTERS / 2 };
    const centre = keptWithin(moved(at, { x: 0, y: kind.box.bottom + LETTERS / 2 }), input.within, room);
    return html`<${Caption} centre=${centre} text=${kind.name} size=${LETTERS} />`;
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
      const way = directionOf(event.key);
      if (!way) return;
      event.preventDefault();
      put(index, moved(token.at, way, strideOf(event)));
    };
    return html`
      <g key=${index} class="token ink-${clashes(token) ? "hit" : "own"} ${index === chosen ? "chosen" : ""}" role="application" tabindex="0" data-drags
        aria-label=${described(token)}
        onFocus=${() => setChosen(index)} onKeyDown=${steer} onPointerDown=${grab}
        onPointerMove=${(/** @type {PointerEvent} */ event) => grip.current && put(index, moved(pointUnder(event), grip.current))}
        onPointerUp=${release} onPointerCancel=${release} ontouchmove=${keepDrag}>
        <rect class="bounds" ...${asRect(boxAt(token.kind.box, token.at))} />
        <${Shapes} shapes=${token.kind.shapes} at=${token.at} />
      </g>`;
  };
  const release = () => {
    grip.current = null;
  };

  const clashing = laid.some(clashes);
  return html`
    <${ZoomableSheet} panel=${panel} follow=${input.within} alone>
      <${SheetPaper} panel=${panel}>
        <rect class="surface" ...${asRect(input.within)} onPointerUp=${(/** @type {PointerEvent} */ event) => chosen >= 0 && put(chosen, pointUnder(event))} />
        <g class="arranging">${laid.map(tokenView)}</g>
        <g class="ink-own" aria-hidden="true">${laid.filter((_, index) => index === chosen || laid.length === input.kinds.length).map(nameTag)}</g>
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

/** @param {Laid[]} laid */
const written = (laid) => laid.map(({ kind, at }) => `${kind.id} ${at.x} ${at.y}`).join(" ");
