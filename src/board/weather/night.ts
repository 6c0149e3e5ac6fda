import { Container } from "pixi.js";
import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import { playerSightOf } from "../../battle/player-sight.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { isInPoolOf, limitsSight, POOL_FEET, shines } from "../../battle/weather.ts";
import { cellRect } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { offsetFrom } from "../placement.ts";
import { LANTERN, UNSEEN_TAG } from "./weather-art.ts";
import { type DrawnShip, shipsInView, type Stamp, type WeatherFrame, weatherFrameOf } from "./weather-frame.ts";

/** The colour and depth of the wash over the map, and the tint of a hull that has no light on it. */
export const NIGHT = {
  day: { colour: "#000", depth: 0, hull: 0xffffff },
  dusk: { colour: "#2b1238", depth: 0.66, hull: 0xc9a4b4 },
  moonlight: { colour: "#050d2c", depth: 0.8, hull: 0x97a6d6 },
  dark: { colour: "#02050f", depth: 0.88, hull: 0x7886b4 },
};
const TINTS = { lit: 0xffe6c0, storm: 0xb9c6d2 };
const LEAST_LANTERN_PIXELS = 16;
const TAG_PIXELS = 104;

const shiningIn = cachedFilter((_: Scene, unit) => shines(unit) && !unit.hidden);

export function lightsInView(frame: WeatherFrame): DrawnShip[] {
  return shipsInView(frame, shiningIn(frame.scene), POOL_FEET / frame.scene.battle.chart.scale);
}

export function paintLanterns(stamp: Stamp, frame: WeatherFrame): void {
  if (NIGHT[frame.scene.battle.settings.light ?? "day"].depth === 0) return;
  for (const { unit, drawn, length, beam } of lightsInView(frame)) {
    const size = Math.max(beam * 1.2, LEAST_LANTERN_PIXELS * frame.pixel);
    for (const end of unit.lantern ? [-0.46, 0.42] : [])
      stamp(LANTERN, offsetFrom(drawn.placement, end * length), size, 0, 0.9 + 0.1 * Math.sin(frame.time / 230 + end));
  }
}

/** Gives each hull the colour of the light that it is in. People's counters keep theirs, to stay easy to tell apart. */
export class HullTints extends Container implements BoardLayer {
  private wasTinting = false;

  advance(boardFrame: BoardFrame): boolean {
    const frame = weatherFrameOf(boardFrame);
    const { battle } = frame.scene;
    const { light = "day", weather } = battle.settings;
    const isTinting = light !== "day" || weather === "storm";
    if (!isTinting && !this.wasTinting) return false;
    this.wasTinting = isTinting;
    const lights = light === "day" ? [] : lightsInView(frame);
    const unlit = light === "day" && isTinting ? TINTS.storm : NIGHT[light].hull;
    for (const { sprite, view, placement } of frame.units.values()) {
      if (!sprite || view.look.token) continue;
      const isLit = lights.some(({ unit }) => unit.id === view.id || isInPoolOf(battle, unit, cellRect(placement)));
      sprite.tint = isLit ? TINTS.lit : unlit;
    }
    return false;
  }
}

const unseenIn = memoizeByObject((battle: Scene["battle"]) => {
  const { seesUnit } = playerSightOf(battle);
  return battle.units.filter((unit) => !unit.aboard && !unit.hidden && unit.side !== null && !seesUnit(unit));
});

/** Tells the GM which units the players do not see, since the GM's map shows them all. */
export function paintUnseenTags(stamp: Stamp, boardFrame: BoardFrame): void {
  const frame = weatherFrameOf(boardFrame);
  const { battle } = frame.scene;
  if (boardFrame.screen.forPlayers || !limitsSight(battle.settings)) return;
  for (const { drawn, length, beam } of shipsInView(frame, unseenIn(battle))) {
    const { placement, sprite } = drawn;
    const angle = -boardFrame.angle;
    const height = Math.abs(Math.sin(placement.angle - angle)) > 0.7 ? length : beam;
    const at = offsetFrom({ ...placement, angle }, 0, -height / 2 - 16 * frame.pixel);
    if (sprite) stamp(UNSEEN_TAG, at, TAG_PIXELS * frame.pixel, angle, 0.9);
  }
}
