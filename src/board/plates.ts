import { Sprite } from "pixi.js";
import { colourOf, hullColour } from "../art/liveries.ts";
import type { UnitView } from "../view/battle-view.ts";
import { isolated } from "../view/bidi.ts";
import { type Brush, painted, textureOf } from "./canvas.ts";
import { BRASS, INK, TYPEFACE } from "./colours.ts";
import type { Piece } from "./piece.ts";
import { traceEmblem } from "./ship-pictures.ts";

const LONGEST_LABEL = 200;
const FONT = `700 13px "${TYPEFACE}"`;
const MOST_MEASURED = 2000;

/** How large lettering is: `size` screen pixels to a design pixel, drawn with `density` device pixels to each. */
export interface Lettering {
  readonly size: number;
  readonly density: number;
}

export function plate(
  { size, density }: Lettering,
  width: number,
  height: number,
  paint: (brush: Brush) => void,
): Sprite {
  const canvas = painted(width * size * density, height * size * density, (brush) => {
    brush.scale(size * density, size * density);
    brush.textAlign = "center";
    brush.textBaseline = "middle";
    paint(brush);
  });
  return new Sprite({ texture: textureOf(canvas), scale: 1 / density, roundPixels: true });
}

function box(
  brush: Brush,
  colour: string,
  ...[x, y, width, height, radius]: [number, number, number, number, number]
): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fillStyle = colour;
  brush.fill();
}

const ruler = painted(1, 1, () => undefined).getContext("2d");

const widths = new Map<string, number>();

function widthOf(text: string): number {
  if (!widths.has(text) && ruler) {
    if (widths.size === MOST_MEASURED) widths.clear();
    ruler.font = FONT;
    widths.set(text, ruler.measureText(text).width);
  }
  return Math.min(LONGEST_LABEL, widths.get(text) ?? LONGEST_LABEL);
}

/** A label that is not painted yet. Its size is in design pixels, and equal keys give equal pictures. */
export interface Legend {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  paint(this: void, brush: Brush): void;
}

/** One line on a pill. */
export function chip(text: string, ground: string, colour: string): Legend {
  const width = Math.ceil(widthOf(text)) + 12;
  const paint = (brush: Brush): void => {
    box(brush, ground, 0, 0, width, 18, 9);
    Object.assign(brush, { font: FONT, fillStyle: colour });
    brush.fillText(isolated(text), width / 2, 9.5, LONGEST_LABEL);
  };
  return { key: text + colour, width, height: 18, paint };
}

/** The same sign as in the turn order: the computer has the helm. */
function paintRobot(brush: Brush, x: number, y: number): void {
  Object.assign(brush, { strokeStyle: "#a9bcc6", lineWidth: 1.2, lineJoin: "round" });
  brush.stroke(new Path2D(`M${x} ${y}m-4.5 -2.5h9v7h-9zm4.5 0v-2.5h-2m.3 5v2m3.4 -2v2`));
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
export function legendOf({ view, hp }: Piece, odds: string, active: boolean): Legend {
  const title = titleOf(view);
  const sign = view.stance && !view.beaten ? 14 : 0;
  const pill = odds ? chip(odds, BRASS, INK) : null;
  const width = Math.ceil(Math.max(widthOf(title) + 28 + sign, pill?.width ?? 0, 60));
  const paint = (brush: Brush): void => {
    box(brush, active ? BRASS : `${INK}00`, 0, 0, width, 25, 6);
    box(brush, active ? INK : `${INK}d0`, 1, 1, width - 2, 23, 5);
    Object.assign(brush, { font: FONT, fillStyle: "#f4efe2" });
    brush.fillText(isolated(title), (width - sign) / 2 + 7, 10.5, LONGEST_LABEL);
    if (sign) paintRobot(brush, width - 12, 10);
    traceEmblem(brush, view.look.livery, 12, 10, 4.5);
    brush.fillStyle = colourOf(view.look.livery);
    brush.fill();
    if (hp !== null && view.maxHp) {
      const share = Math.min(1, hp / view.maxHp);
      box(brush, "#ffffff26", 6, 18, width - 12, 3, 1.5);
      box(brush, hullColour(share), 6, 18, (width - 12) * share, 3, 1.5);
    }
    brush.translate((width - (pill?.width ?? 0)) / 2, 26);
    pill?.paint(brush);
  };
  return {
    key: [title, view.look.livery, hp, view.maxHp, odds, active, sign].join(),
    width,
    height: pill ? 44 : 25,
    paint,
  };
}
