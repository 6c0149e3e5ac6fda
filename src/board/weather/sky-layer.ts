import { Sprite } from "pixi.js";
import { givesPlayersSight } from "../../battle/secrets.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { limitsSight, poolRadius, sightCells } from "../../battle/weather.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { offsetFrom } from "../placement.ts";
import { lightsInView, NIGHT } from "./night.ts";
import { paintSwell } from "./sea-and-rain.ts";
import { CLEARING, FIRELIGHT, LAMPLIGHT, MIST_BANK, STORM_CLOUD, SUNSET } from "./weather-art.ts";
import { ageOf, downwind, overLattice, stampOn, swelling, type WeatherFrame, weatherFrameOf } from "./weather-frame.ts";

/** The whole sky is one small picture, stretched over the window, and so is soft and cheap to paint again. */
const DOTS = 256;
/** Beyond so many, more observers would only slow the frame. */
const MOST_OBSERVERS = 100;
/** Clouds and swell are slow, so a sky that only they change is painted no more often than this. */
const REPAINT_MS = 140;
const CLOUD_MS = 26_000;
/** One soft flash, and seldom, so that it is safe to watch. */
const LIGHTNING = { every: 13_000, lasts: 450, colour: "#cfdcff", depth: 0.34 };

const HAZE = {
  clear: null,
  mist: { colour: "#b4c3ca", depth: 0.7, cloud: MIST_BANK, clears: 0.7 },
  rain: { colour: "#2b3840", depth: 0.45, cloud: null, clears: 0.15 },
  storm: { colour: "#131c22", depth: 0.6, cloud: STORM_CLOUD, clears: 0.15 },
};
/** The GM must still read the whole map. */
const GM_SHARE = 0.88;

const observersIn = cachedFilter(
  ({ battle }: Scene, unit) => givesPlayersSight(battle, unit),
  ({ battle }) => [battle.secrets],
);

function wash(context: Context2D, { area }: WeatherFrame, colour: string, alpha: number): void {
  Object.assign(context, { globalAlpha: alpha, fillStyle: colour });
  context.fillRect(area.x, area.y, area.width, area.height);
}

/** Whatever is stamped meanwhile thins what has been painted. */
function thinning(context: Context2D, paint: () => void): void {
  context.globalCompositeOperation = "destination-out";
  paint();
  context.globalCompositeOperation = "source-over";
}

function paintClouds(context: Context2D, frame: WeatherFrame, cloud: HTMLCanvasElement): void {
  overLattice(frame, 5, (point, step, random) => {
    const age = ageOf(frame, CLOUD_MS, random(1));
    const at = offsetFrom({ ...point, angle: downwind(frame) }, (age - 0.5) * step);
    stampOn(context)(cloud, at, step * (1 + random(2)), 0, swelling(age) * 0.8);
  });
}

/** Observers that are near each other share one thinning, or a squadron would clear the sky altogether. */
function clearAroundObservers(context: Context2D, frame: WeatherFrame, lit: boolean, share: number): void {
  const { scene, units } = frame;
  const patches = observersIn(scene)
    .slice(0, MOST_OBSERVERS)
    .flatMap((unit) => {
      const [at, cells] = [units.get(unit.id)?.placement, sightCells(scene.battle, unit, lit)];
      const addsNothing = unit.aboard && cells === sightCells(scene.battle, null, lit);
      return at && !addsNothing && Number.isFinite(cells) ? { at, width: (2 * cells + unit.length) * 1.15 } : [];
    });
  thinning(context, () => {
    for (const { at, width } of patches) {
      const crowd = patches.filter((other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) < width / 3).length;
      stampOn(context)(CLEARING, at, width, 0, 1 - (1 - share) ** (1 / crowd));
    }
  });
}

function paintPools(context: Context2D, frame: WeatherFrame, depth: number): void {
  const stamp = stampOn(context);
  const pools = lightsInView(frame).map(({ unit, drawn }) => ({
    at: drawn.placement,
    width: 2.2 * poolRadius(frame.scene.battle, unit),
    burns: !!unit.fires?.length,
  }));
  thinning(context, () => pools.forEach(({ at, width }) => stamp(CLEARING, at, width, 0, 0.2)));
  const flicker = 0.92 + 0.08 * Math.sin(frame.time / 170);
  context.globalCompositeOperation = "screen";
  for (const { at, width, burns } of pools)
    stamp(burns ? FIRELIGHT : LAMPLIGHT, at, width, 0, depth * (burns ? flicker : 1));
  context.globalCompositeOperation = "source-over";
}

/** Paints the swell, the haze, the night and the pools of light over the whole of a clear canvas. */
export function paintSky(context: Context2D, frame: WeatherFrame): void {
  const { area, time, scene } = frame;
  const { light = "day", weather = "clear" } = scene.battle.settings;
  const [night, haze, { width, height }] = [NIGHT[light], HAZE[weather], context.canvas];
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.scale(width / area.width, height / area.height);
  context.translate(-area.x, -area.y);
  if (haze) wash(context, frame, haze.colour, haze.depth);
  if (weather !== "mist") paintSwell(stampOn(context), frame);
  if (haze?.cloud) paintClouds(context, frame, haze.cloud);
  if (haze) clearAroundObservers(context, frame, true, haze.clears);
  if (night.depth > 0) {
    wash(context, frame, night.colour, night.depth);
    if (light !== "dusk") clearAroundObservers(context, frame, false, 0.1);
    else if (!haze) stampOn(context)(SUNSET, { x: area.x, y: area.y + area.height / 2 }, area.width * 1.7, 0, 1);
    paintPools(context, frame, night.depth);
  }
  const flash = (time % LIGHTNING.every) / LIGHTNING.lasts;
  if (weather === "storm" && time > 0 && flash < 1)
    wash(context, frame, LIGHTNING.colour, LIGHTNING.depth * (1 - flash));
}

/** It lies under the units and their orders, which stay easy to read. */
export class SkyLayer extends Sprite implements BoardLayer {
  private readonly canvas = paintCanvas(DOTS, DOTS, () => undefined);
  private painted: Pick<BoardFrame, "now" | "screen" | "area"> | null = null;

  constructor() {
    super();
    this.texture = textureOf(this.canvas);
  }

  private isFresh({ now, screen, area, stirring }: BoardFrame): boolean {
    const { painted } = this;
    if (!stirring || painted?.screen !== screen || screen.activity !== "ready") return false;
    return now - painted.now < REPAINT_MS && JSON.stringify(painted.area) === JSON.stringify(area);
  }

  advance(frame: BoardFrame): boolean {
    const { area, screen, now } = frame;
    const { settings } = screen.scene.battle;
    const context = this.canvas.getContext("2d");
    this.visible = limitsSight(settings) || (settings.seas ?? "calm") !== "calm";
    if (!this.visible || !context) return false;
    if (this.isFresh(frame)) return false;
    this.painted = { now, screen, area };
    paintSky(context, weatherFrameOf(frame));
    this.position.set(area.x, area.y);
    this.setSize(area.width, area.height);
    this.alpha = screen.forPlayers ? 1 : GM_SHARE;
    return false;
  }
}
