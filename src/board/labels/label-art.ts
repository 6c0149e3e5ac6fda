import { Sprite } from "pixi.js";
import { colourOf, hpBarColour } from "../../art/liveries.ts";
import type { UnitView } from "../../view/battle-view.ts";
import { bidiIsolated } from "../../view/text/bidi.ts";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";
import { BRASS, INK, TYPEFACE } from "../colours.ts";
import type { BoardUnit } from "../units/board-unit.ts";
import { traceEmblem } from "../units/emblem.ts";

const LONGEST_LABEL = 200;
const FONT = `700 13px "${TYPEFACE}"`;
const MAX_MEASURED = 2000;

/** How large text is: `size` screen pixels to a design pixel, drawn with `density` device pixels to each. */
export interface TextScale {
  readonly size: number;
  readonly density: number;
}

export function textSprite(
  { size, density }: TextScale,
  width: number,
  height: number,
  paint: (context: Context2D) => void,
): Sprite {
  const canvas = paintCanvas(width * size * density, height * size * density, (context) => {
    context.scale(size * density, size * density);
    context.textAlign = "center";
    context.textBaseline = "middle";
    paint(context);
  });
  return new Sprite({ texture: textureOf(canvas), scale: 1 / density, roundPixels: true });
}

function fillRoundRect(
  context: Context2D,
  colour: string,
  ...[x, y, width, height, radius]: [number, number, number, number, number]
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fillStyle = colour;
  context.fill();
}

const measuringContext = paintCanvas(1, 1, () => undefined).getContext("2d");

const textWidths = new Map<string, number>();

function textWidthOf(text: string): number {
  if (!textWidths.has(text) && measuringContext) {
    if (textWidths.size === MAX_MEASURED) textWidths.clear();
    measuringContext.font = FONT;
    textWidths.set(text, measuringContext.measureText(text).width);
  }
  return Math.min(LONGEST_LABEL, textWidths.get(text) ?? LONGEST_LABEL);
}

/** A label that is not painted yet. Its size is in design pixels, and equal keys give equal pictures. */
export interface LabelArt {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(this: void, context: Context2D): void;
}

/** One line of text on a rounded background. */
export function pillLabel(text: string, background: string, colour: string): LabelArt {
  const width = Math.ceil(textWidthOf(text)) + 12;
  const paint = (context: Context2D): void => {
    fillRoundRect(context, background, 0, 0, width, 18, 9);
    Object.assign(context, { font: FONT, fillStyle: colour });
    context.fillText(bidiIsolated(text), width / 2, 9.5, LONGEST_LABEL);
  };
  return { key: text + colour, width, height: 18, paint };
}

/** The same icon as in the turn order. It shows that the computer commands the unit. */
function paintRobot(context: Context2D, x: number, y: number): void {
  Object.assign(context, { strokeStyle: "#a9bcc6", lineWidth: 1.2, lineJoin: "round" });
  context.stroke(new Path2D(`M${x} ${y}m-4.5 -2.5h9v7h-9zm4.5 0v-2.5h-2m.3 5v2m3.4 -2v2`));
}

function titleOf({ name, beaten, badges, toppled, altitude, aboard, hirelings }: UnitView): string {
  return [
    name,
    beaten ? badges.at(-1) : toppled && "Toppled",
    altitude > 0 && !aboard && `${altitude} ft up`,
    hirelings !== null && `${hirelings} crew`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A ship's name, side and hull, with its odds below if it can be fired at. */
export function unitLabel({ view, hp }: BoardUnit, odds: string, active: boolean): LabelArt {
  const title = titleOf(view);
  const iconWidth = view.stance && !view.beaten ? 14 : 0;
  const pill = odds ? pillLabel(odds, BRASS, INK) : null;
  const width = Math.ceil(Math.max(textWidthOf(title) + 28 + iconWidth, pill?.width ?? 0, 60));
  const paint = (context: Context2D): void => {
    fillRoundRect(context, active ? BRASS : `${INK}00`, 0, 0, width, 25, 6);
    fillRoundRect(context, active ? INK : `${INK}d0`, 1, 1, width - 2, 23, 5);
    Object.assign(context, { font: FONT, fillStyle: "#f4efe2" });
    context.fillText(bidiIsolated(title), (width - iconWidth) / 2 + 7, 10.5, LONGEST_LABEL);
    if (iconWidth) paintRobot(context, width - 12, 10);
    traceEmblem(context, view.look.livery, 12, 10, 4.5);
    context.fillStyle = colourOf(view.look.livery);
    context.fill();
    if (hp !== null && view.maxHp) {
      const share = Math.min(1, hp / view.maxHp);
      fillRoundRect(context, "#ffffff26", 6, 18, width - 12, 3, 1.5);
      fillRoundRect(context, hpBarColour(share), 6, 18, (width - 12) * share, 3, 1.5);
    }
    context.translate((width - (pill?.width ?? 0)) / 2, 26);
    pill?.paint(context);
  };
  return {
    key: [title, view.look.livery, hp, view.maxHp, odds, active, iconWidth].join(),
    width,
    height: pill ? 44 : 25,
    paint,
  };
}
