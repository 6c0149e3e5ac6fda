import type { Unit, Weapon } from "../../battle/unit.ts";
import { type AreaTemplate, MAX_AREA_FEET } from "../../grid/area-template.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { clamp } from "../../grid/rect.ts";
import type { AttackTarget, Scene } from "../rulebook.ts";
import type { LineOfFire, WeaponBurst } from "../types/shot.ts";
import { exactHull } from "../units/hull-size.ts";
import { expectedLoss } from "./area-forecast.ts";
import { damageOf } from "./damage-rolls.ts";

/**
 * The burst's centre, in feet. At epic scale most of the target's tile is empty, so the point is moved onto the hull.
 */
function burstCentre(scene: Scene, unit: Unit, at: Cell): Cell {
  const { x, y, width, height } = footprint(exactHull(scene, unit));
  const feet = (cell: number, first: number, cells: number): number =>
    clamp((cell + 0.5) * scene.battle.chart.scale, (first + 0.5) * DECK_SCALE, (first + cells - 0.5) * DECK_SCALE);
  return { x: feet(at.x, x, width), y: feet(at.y, y, height) };
}

/**
 * A line or cone from just outside the muzzle's square. Ranges count diagonals short, so it is lengthened to reach its target.
 */
function streamTemplate(shape: AreaTemplate["shape"], length: number, muzzle: Cell, point: Cell): AreaTemplate {
  const [x, y] = [point.x - muzzle.x, point.y - muzzle.y];
  const [apart, clear] = [Math.hypot(x, y) || DECK_SCALE, DECK_SCALE / 2];
  const origin = { x: muzzle.x + (x * clear) / apart, y: muzzle.y + (y * clear) / apart };
  const feet = clamp(Math.ceil(apart), length, MAX_AREA_FEET);
  return { shape, feet, origin, angle: (Math.atan2(y, x) * 180) / Math.PI };
}

/** The burst of a weapon that has one, on the nearest square of its target. */
export function burstOf(
  scene: Scene,
  shooter: Unit,
  weapon: Weapon,
  target: AttackTarget,
  lineOfFire: LineOfFire,
): WeaponBurst | undefined {
  const { blast, damageType: type } = weapon;
  if (!blast) return undefined;
  const damage = damageOf(weapon);
  const save = { ability: blast.ability ?? "dexterity", dc: blast.dc, half: !blast.negates };
  const point = burstCentre(scene, target.unit, lineOfFire.at);
  const reach = blast.stream
    ? streamTemplate(blast.stream, blast.feet, burstCentre(scene, shooter, lineOfFire.from), point)
    : ({ shape: "sphere", feet: blast.feet, origin: point, angle: 0 } as const);
  const template = { ...reach, altitude: target.unit.altitude };
  const { creaturesOnly } = blast;
  const area = {
    name: `Burst of ${type === "piercing" ? "splinters" : type}`,
    damage,
    save,
    template,
    rounds: 0,
    creaturesOnly,
  };
  return { area, mean: expectedLoss(scene, area, target) };
}
