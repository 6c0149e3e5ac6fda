import { Sprite } from "pixi.js";
import { createNoise2D } from "simplex-noise";
import type { Battle } from "../../battle/battle.ts";
import { fogOver, givesPlayersSight, hasFog, sightInCells, toDrawnScale } from "../../battle/secrets.ts";
import { footprint } from "../../grid/hull.ts";
import { grown, type Rect, scaled } from "../../grid/rect.ts";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";

/** About how many screen pixels a dot of the fog's picture covers. It is meant to be soft. */
const COARSENESS = 6;
/** Any finer, in feet, and the edge would show the steps of the squares that it is made of. */
const FINEST_DOT = 2.5;
/** The picture is drawn this many dots past the window, and kept until the window leaves it. */
const SPARE_DOTS = 48;
/** The blur thins this many dots at the picture's edge. */
const BLURRED_EDGE_DOTS = 4;
/** The `shadowBlur` of the fog's edge, in dots. */
const SOFTNESS = 3;
const CLOUD = { dots: 128, feetADot: 6 };
/** The fog reaches this far past its edge, in feet, to cover where the coast is cut off. */
const OVERHANG_FEET = 10;
const GLOOM = "#06121ca6";

/** A tile of cloud, whose opposite edges meet. */
function cloudTile(): HTMLCanvasElement {
  let seed = 7;
  const noise = createNoise2D(() => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647);
  const size = CLOUD.dots;
  const billow = (x: number, y: number): number => noise(x / 44, y / 30) + 0.45 * noise(x / 15, y / 11);
  return paintCanvas(size, size, (context) => {
    const picture = context.createImageData(size, size);
    for (let place = 0; place < size * size; place++) {
      const [x, y] = [place % size, Math.floor(place / size)];
      const across = (row: number): number => billow(x, row) * (1 - x / size) + billow(x - size, row) * (x / size);
      const light = 17 * (across(y) * (1 - y / size) + across(y - size) * (y / size));
      picture.data.set([160 + light, 177 + light, 188 + light, 255], 4 * place);
    }
    context.putImageData(picture, 0, 0);
  });
}

function fill(context: Context2D, blocks: readonly Rect[], radius: number): void {
  context.beginPath();
  for (const { x, y, width, height } of blocks) context.roundRect(x, y, width, height, radius);
  context.fill();
}

let cloudPicture: HTMLCanvasElement | undefined;

function fillUnseen(context: Context2D, battle: Battle, area: Rect, sight: number): void {
  const observers = battle.units.filter((unit) => givesPlayersSight(battle, unit));
  fill(context, [area], 0);
  context.globalCompositeOperation = "destination-out";
  fill(
    context,
    observers.map((unit) => grown(footprint(unit), sight)),
    sight / 8,
  );
}

function fillBanks(context: Context2D, { fog, chart }: Battle, area: Rect, cellsPerDot: number): void {
  const overhang = OVERHANG_FEET / chart.scale + cellsPerDot;
  const banks = fogOver(fog, toDrawnScale(chart, grown(area, overhang))).map((bank) =>
    grown(scaled(bank, chart.drawnAt, chart.scale), overhang),
  );
  fill(context, banks, overhang);
}

/** Paints a shape with soft edges. WebKit has no canvas filters, so this is the shadow of a shape laid off the canvas. */
function paintSoftly(
  context: Context2D,
  colour: string,
  inCells: DOMMatrix,
  fillShape: (context: Context2D) => void,
): void {
  const { width, height } = context.canvas;
  const shape = paintCanvas(width, height, (shapeBrush) => {
    shapeBrush.setTransform(inCells);
    fillShape(shapeBrush);
  });
  context.save();
  Object.assign(context, { shadowColor: colour, shadowBlur: SOFTNESS, shadowOffsetX: width });
  context.drawImage(shape, -width, 0);
  context.restore();
}

function cellsPerDotAt({ chart }: Battle, pixelsPerCell: number): number {
  return 2 ** Math.round(Math.log2(Math.max(COARSENESS / pixelsPerCell, FINEST_DOT / chart.scale)));
}

function fogPicture(battle: Battle, area: Rect, cellsPerDot: number): HTMLCanvasElement {
  const inCells = new DOMMatrix().scale(1 / cellsPerDot).translate(-area.x, -area.y);
  const sight = sightInCells(battle);
  return paintCanvas(area.width / cellsPerDot, area.height / cellsPerDot, (context) => {
    paintSoftly(context, "#000", inCells, (shape) => fillBanks(shape, battle, area, cellsPerDot));
    const cloud = context.createPattern((cloudPicture ??= cloudTile()), "repeat");
    cloud?.setTransform(inCells.scale(CLOUD.feetADot / battle.chart.scale));
    Object.assign(context, {
      globalCompositeOperation: "source-in",
      fillStyle: cloud,
      imageSmoothingQuality: "medium",
    });
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.globalCompositeOperation = "destination-over";
    if (sight !== null) paintSoftly(context, GLOOM, inCells, (shape) => fillUnseen(shape, battle, area, sight));
  });
}

export function fogOpacity(forPlayers: boolean): number {
  return forPlayers ? 1 : 0.45;
}

/** Lays the fog over a still picture that is drawn in cells. */
export function paintFog(context: Context2D, battle: Battle, area: Rect, pixelsPerCell: number): void {
  const cellsPerDot = cellsPerDotAt(battle, pixelsPerCell);
  const wider = grown(area, BLURRED_EDGE_DOTS * cellsPerDot);
  const picture = fogPicture(battle, wider, cellsPerDot);
  context.drawImage(picture, wider.x, wider.y, picture.width * cellsPerDot, picture.height * cellsPerDot);
}

/** Painted fog, and the gloom beyond the players' sight. The GM sees through both. */
export class FogLayer extends Sprite implements BoardLayer {
  private drawn: { readonly of: readonly unknown[]; readonly area: Rect } | null = null;

  advance({ screen: { scene, forPlayers }, area, viewport }: BoardFrame): boolean {
    const { battle } = scene;
    const { fog, secrets, chart, units } = battle;
    this.visible = hasFog(battle);
    this.alpha = fogOpacity(forPlayers);
    const cellsPerDot = cellsPerDotAt(battle, viewport.k);
    const inputs = [fog, secrets, chart, cellsPerDot, secrets.sight && units];
    const { drawn } = this;
    const covers =
      drawn &&
      area.x >= drawn.area.x &&
      area.y >= drawn.area.y &&
      area.x + area.width <= drawn.area.x + drawn.area.width &&
      area.y + area.height <= drawn.area.y + drawn.area.height;
    if (this.visible && !(covers && inputs.every((each, place) => each === drawn.of[place]))) {
      const wider = grown(area, SPARE_DOTS * cellsPerDot);
      const snapped = {
        ...wider,
        x: Math.floor(wider.x / cellsPerDot) * cellsPerDot,
        y: Math.floor(wider.y / cellsPerDot) * cellsPerDot,
      };
      this.paint(battle, snapped, cellsPerDot);
      this.drawn = { of: inputs, area: grown(snapped, -BLURRED_EDGE_DOTS * cellsPerDot) };
    }
    return false;
  }

  private paint(battle: Battle, area: Rect, cellsPerDot: number): void {
    if (this.drawn) this.texture.destroy(true);
    this.texture = textureOf(fogPicture(battle, area, cellsPerDot));
    this.position.set(area.x, area.y);
    this.scale.set(cellsPerDot);
  }
}
