import { useEffect, useRef, useState } from "preact/hooks";
import { HANDLES_DRAGS } from "../base/events";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { Point, Prompt, SheetPanel, Token, TokensInput } from "../base/wire";
import { t } from "../base/words";
import type { CaptionedMark } from "../paper/sheet/captions";
import {
  asRect,
  beginsWithOutline,
  boxAround,
  boxAt,
  keptWithin,
  moved,
  pointUnder,
  strideOf,
  touches,
} from "../paper/sheet/geometry";
import { roughPlace } from "../paper/sheet/in-words";
import { useArrowDirection } from "../paper/sheet/rotation";
import { Captions, Shapes, SheetPaper } from "../paper/sheet/sheet-paper";
import { useShownSheet } from "../paper/sheet/spoken";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet";
import { useHint } from "./hint";
import { useKeptFocus } from "./kept-focus";
import { InTray } from "./tray";

type Laid = { kind: Token; at: Point };

/** The height of a token's name, in millimetres. */
const NAME_SIZE = 8;

type TokenArrangerProps = {
  panel: SheetPanel;
  prompt: Prompt;
  input: TokensInput;
  pen: Pen;
};

/** Tokens that are dealt at random and then dragged, tapped into place or moved by keys. */
export function TokenArranger({ panel, prompt, input, pen }: TokenArrangerProps) {
  const [details, setDetails] = useUnsent(prompt.verb, "", String);
  const laid = read(details, input.kinds);
  const [chosen, setChosen] = useState(-1);
  const grip = useRef<Point | null>(null);
  const directionOf = useArrowDirection();
  const shown = useShownSheet(panel);

  useKeptFocus();

  const deal = async () => {
    const dealt = await pen.suggest(prompt.verb);
    if (dealt) setDetails(dealt);
  };
  useEffect(() => {
    // Another move of the set-up, such as buying a unit, may change what there is to arrange.
    const isOutdated = input.wanted && String(laid.map(({ kind }) => kind.id).sort()) !== String(input.wanted);
    if (laid.length === 0 || isOutdated) deal();
  }, [String(input.wanted)]);
  useHint(prompt.verb, (hinted) => (read(hinted, input.kinds).length > 0 ? setDetails(hinted) : deal()));

  const put = (index: number, at: Point, kind: Token = laid[index].kind) =>
    setDetails((last) =>
      written(
        read(last, input.kinds).map((each, other) =>
          other === index ? { kind, at: keptWithin(at, input.within, kind.box) } : each,
        ),
      ),
    );
  const clashes = (token: Laid) => {
    const others = laid
      .filter((other) => other !== token && other.kind.solid)
      .map((other) => boxAt(other.kind.box, other.at));
    return token.kind.solid && [...others, ...input.taken].some((box) => touches(box, boxAt(token.kind.box, token.at)));
  };
  const described = (token: Laid) => {
    const placed = `${token.kind.name}: ${roughPlace(token.at, shown)}`;
    return clashes(token) ? t("arrange.token-clashes", placed) : placed;
  };
  const swap = () =>
    put(chosen, laid[chosen].at, input.kinds[(input.kinds.indexOf(laid[chosen].kind) + 1) % input.kinds.length]);
  const confirm = () => pen.play(`${prompt.verb} ${details}`, ...(input.confirmedBy ? [input.confirmedBy] : []));
  // Where several tokens are of one kind, only the chosen one is named.
  const nameTags = laid.filter((_, index) => index === chosen || laid.length === input.kinds.length).map(nameTagOf);

  const tokenView = (token: Laid, index: number) => {
    const grab = (event: PointerEvent) => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      grip.current = moved(token.at, pointUnder(event), -1);
      setChosen(index);
    };
    const outlined = beginsWithOutline(token.kind.shapes);
    const steer = (event: KeyboardEvent) => {
      const way = directionOf(event.key);
      if (!way) return;
      event.preventDefault();
      put(index, moved(token.at, way, strideOf(event)));
    };
    return (
      <g
        key={index}
        class={`token ink-${clashes(token) ? "hit" : "own"} ${index === chosen ? "chosen" : ""} ${outlined ? "outlined" : ""}`}
        role="application"
        tabindex={0}
        data-drags
        aria-label={described(token)}
        onFocus={() => setChosen(index)}
        onKeyDown={steer}
        onPointerDown={grab}
        onPointerMove={(event: PointerEvent) => grip.current && put(index, moved(pointUnder(event), grip.current))}
        onPointerUp={release}
        onPointerCancel={release}
        {...HANDLES_DRAGS}
      >
        <rect class="bounds" {...asRect(boxAt(token.kind.box, token.at))} />
        <Shapes shapes={token.kind.shapes} at={token.at} />
      </g>
    );
  };
  const release = () => {
    grip.current = null;
  };

  const clashing = laid.some(clashes);
  return (
    <>
      <ZoomableSheet panel={panel} follow={input.within}>
        <SheetPaper panel={panel}>
          <rect
            class="surface"
            {...asRect(input.within)}
            onPointerUp={(event: PointerEvent) => chosen >= 0 && put(chosen, pointUnder(event))}
          />
          <g class="arranging">{laid.map(tokenView)}</g>
          <Captions marks={nameTags} panel={panel} />
        </SheetPaper>
      </ZoomableSheet>
      <InTray>
        {input.interchangeable && (
          <button type="button" disabled={chosen < 0} onClick={swap}>
            {t("arrange.swap")}
          </button>
        )}
        <button type="button" onClick={deal}>
          <Icon name="dice" />
          {t("match.random")}
        </button>
        <button type="button" class="primary" disabled={pen.busy || clashing || laid.length === 0} onClick={confirm}>
          <Icon name="tick" />
          {prompt.label}
        </button>
      </InTray>
      <p class="unseen" role="status">
        {t(clashing ? "arrange.overlap" : "arrange.drag")}
      </p>
      <p class="unseen" role="status">
        {laid[chosen] && described(laid[chosen])}
      </p>
    </>
  );
}

/** The room that a token's drawing takes, as a mark that bears its name. */
function nameTagOf({ kind, at }: Laid): CaptionedMark {
  const { left, top, right, bottom } = boxAt(kind.shapes.length > 0 ? boxAround(kind.shapes) : kind.box, at);
  const diagonal = [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
  return {
    ink: "own",
    shapes: [{ type: "line", points: diagonal, width: 0 }],
    captions: [{ centre: { x: at.x, y: bottom + NAME_SIZE / 2 }, text: kind.name, size: NAME_SIZE }],
  };
}

/** Reads `ID X Y ID X Y …`. */
function read(details: string, kinds: Token[]): Laid[] {
  return [...details.matchAll(/(\S+) (\S+) (\S+)/g)].flatMap(([, id, x, y]) =>
    kinds.filter((kind) => kind.id === id).map((kind) => ({ kind, at: { x: Number(x), y: Number(y) } })),
  );
}

const written = (laid: Laid[]) => laid.map(({ kind, at }) => `${kind.id} ${at.x} ${at.y}`).join(" ");
