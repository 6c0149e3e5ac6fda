import { Sprite } from "pixi.js";
import type { Battle } from "../../battle/battle.ts";
import { givesPlayersSight } from "../../battle/secrets.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { limitsSight, poolRadius, shines, sightCells } from "../../battle/weather.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { contains, grown } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { overLattice, weatherClock } from "./sea-layer.ts";
import { CLEARING, FIRELIGHT, LAMPLIGHT, MIST_BANK, STORM_CLOUD } from "./weather-art.ts";

/** The whole sky is one small picture, stretched over the window, and so is soft and cheap to paint again. */
const DOTS = 256;
/** Beyond so many, more lights or observers would only slow the frame. */
const MOST_PATCHES = 300;
const CLOUD_MS = 26_000;

export const NIGHT = {
  day: { colour: "#000", depth: 0 },
  dusk: { colour: "#331a45", depth: 0.46 },
  moonlight: { colour: "#08143a", depth: 0.68 },
  dark: { colour: "#030716", depth: 0.86 },
};
const HAZE = {
  clear: null,
  mist: { colour: "#b4c3ca", depth: 0.66, cloud: MIST_BANK },
  rain: { colour: "#36454f", depth: 0.36, cloud: null },
  storm: { colour: "#1a262e", depth: 0.5, cloud: STORM_CLOUD },
};
/** The GM must still read the whole map. */
const GM_SHARE = 0.85;

export const shiningIn = cachedFilter((_: Scene, unit) => shines(unit) && !unit.hidden);
const observersIn = cachedFilter(
  ({ battle }: Scene, unit) => givesPlayersSight(battle, unit),
  ({ battle }) => [battle.secrets],
);

function patch(context: Context2D, picture: HTMLCanvasElement, { x, y }: Cell, radius: number, alpha: number): void {
  context.globalAlpha = alpha;
  context.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
}

function wash(context: Context2D, { area }: BoardFrame, colour: string, alpha: number): void {
  Object.assign(context, { globalCompositeOperation: "source-over", globalAlpha: alpha, fillStyle: colour });
  context.fillRect(area.x, area.y, area.width, area.height);
}

function paintClouds(context: Context2D, frame: BoardFrame, cloud: HTMLCanvasElement, { wind }: Battle): void {
  const along = FACING_VECTORS[wind ?? "east"];
  overLattice(frame, 5, (corner, step, random) => {
    const age = (weatherClock(frame) / CLOUD_MS + random(1)) % 1;
    const at = {
      x: corner.x + (random(2) + along.x * (age - 0.5)) * step,
      y: corner.y + (random(3) + along.y * (age - 0.5)) * step,
    };
    patch(context, cloud, at, step * (0.5 + 0.5 * random(4)), Math.sin(Math.PI * age) * 0.8);
  });
}

/** Thins what has been painted, as far as the players' units see. */
function clearAroundObservers(context: Context2D, frame: BoardFrame, lit: boolean, share: number): void {
  const { scene } = frame.screen;
  context.globalCompositeOperation = "destination-out";
  for (const unit of observersIn(scene).slice(0, MOST_PATCHES)) {
    const [at, cells] = [frame.units.get(unit.id)?.placement, sightCells(scene.battle, unit, lit)];
    const addsNothing =
      unit.aboard && cells === sightCells(scene.battle, { ...unit, aboard: { ...unit.aboard, below: true } }, lit);
    if (at && !addsNothing && Number.isFinite(cells))
      patch(context, CLEARING, at, (cells + unit.length / 2) * 1.15, share);
  }
}

function paintPools(context: Context2D, frame: BoardFrame, depth: number): void {
  const { scene } = frame.screen;
  const pools = shiningIn(scene)
    .flatMap((ship) => {
      const [at, radius] = [frame.units.get(ship.id)?.placement, poolRadius(scene.battle, ship) * 1.1];
      return at && contains(grown(frame.area, radius), at) ? { at, radius, burns: !!ship.fires?.length } : [];
    })
    .slice(0, MOST_PATCHES);
  context.globalCompositeOperation = "destination-out";
  for (const { at, radius } of pools) patch(context, CLEARING, at, radius, 0.72);
  context.globalCompositeOperation = "source-over";
  const flicker = 0.88 + 0.12 * Math.sin(weatherClock(frame) / 170);
  for (const { at, radius, burns } of pools)
    patch(context, burns ? FIRELIGHT : LAMPLIGHT, at, radius, Math.min(1, depth * 1.2) * (burns ? flicker : 1));
}

/** The night, the haze and the pools of light. It lies under the units and their orders, which stay easy to read. */
export class SkyLayer extends Sprite implements BoardLayer {
  private readonly canvas = paintCanvas(DOTS, DOTS, () => undefined);

  constructor() {
    super();
    this.texture = textureOf(this.canvas);
  }

  advance(frame: BoardFrame): boolean {
    const { area, screen } = frame;
    const { battle } = screen.scene;
    const context = this.canvas.getContext("2d");
    this.visible = limitsSight(battle.settings);
    if (!this.visible || !context) return false;
    const { light = "day", weather = "clear" } = battle.settings;
    const [night, haze] = [NIGHT[light], HAZE[weather]];
    context.resetTransform();
    context.clearRect(0, 0, DOTS, DOTS);
    context.scale(DOTS / area.width, DOTS / area.height);
    context.translate(-area.x, -area.y);
    if (haze) {
      wash(context, frame, haze.colour, haze.depth);
      if (haze.cloud) paintClouds(context, frame, haze.cloud, battle);
      clearAroundObservers(context, frame, true, weather === "mist" ? 0.7 : 0.25);
    }
    if (night.depth > 0) {
      wash(context, frame, night.colour, night.depth);
      clearAroundObservers(context, frame, false, 0.16);
      paintPools(context, frame, night.depth);
    }
    this.position.set(area.x, area.y);
    this.setSize(area.width, area.height);
    this.alpha = screen.forPlayers ? 1 : GM_SHARE;
    return false;
  }
}
