import { Sprite } from "pixi.js";
import { colourOf, hullColour } from "../art/liveries.ts";
import { type Brush, painted, textureOf } from "./canvas.ts";
import { BRASS, INK, TYPEFACE } from "./colours.ts";
import { traceEmblem } from "./ship-pictures.ts";
import type { Ship } from "./ship.ts";

const LONGEST_LABEL = 160;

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

function widthOf(text: string, font: string): number {
  if (ruler) ruler.font = font;
  return Math.min(LONGEST_LABEL, ruler?.measureText(text).width ?? LONGEST_LABEL);
}

/** A ship's name, side and hull, with its odds above if it can be fired at. */
export function labelFor({ view, hp }: Ship, odds: string, active: boolean, lettering: Lettering): Sprite {
  const font = `700 13px "${TYPEFACE}"`;
  const state = view.beaten ? (view.badges.at(-1) ?? "") : "";
  const name = state ? `${view.name} · ${state}` : view.name;
  const width = Math.ceil(Math.max(widthOf(name, font) + 28, widthOf(odds, font) + 16, 60));
  return plate(lettering, width, odds ? 44 : 25, (brush) => {
    box(brush, active ? BRASS : `${INK}00`, 0, 0, width, 25, 6);
    box(brush, active ? INK : `${INK}d0`, 1, 1, width - 2, 23, 5);
    brush.font = font;
    brush.fillStyle = "#f4efe2";
    brush.fillText(name, width / 2 + 7, 10.5, LONGEST_LABEL);
    traceEmblem(brush, view.look.livery, 12, 10, 4.5);
    brush.fillStyle = colourOf(view.look.livery);
    brush.fill();
    if (hp !== null && view.maxHp) {
      const share = Math.min(1, hp / view.maxHp);
      box(brush, "#ffffff26", 6, 18, width - 12, 3, 1.5);
      box(brush, hullColour(share), 6, 18, (width - 12) * share, 3, 1.5);
    }
    if (!odds) return;
    const pill = widthOf(odds, font) + 14;
    box(brush, BRASS, (width - pill) / 2, 26, pill, 18, 9);
    brush.fillStyle = INK;
    brush.fillText(odds, width / 2, 35.5);
  });
}
