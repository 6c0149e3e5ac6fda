import type { Look } from "../art/look.ts";
import { type Battle, isLand } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { has, isGone, type Unit } from "../battle/unit.ts";
import { ridersOf, terrainOf } from "../battle/whereabouts.ts";
import { opposite, sideToward } from "../grid/facing.ts";
import { footprint } from "../grid/hull.ts";
import { isWrecked, mountsOf } from "../rules/parts.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";

const MOST_HANDS = 24;

export function isPeopled(battle: Battle, unit: Unit): boolean {
  return !isEpic(battle.chart) && ridersOf(battle, unit).length > 0;
}

function damageShown(unit: Unit, maxHp: number | null): Look["damage"] {
  const share = unit.hp === null || !maxHp ? 1 : unit.hp / maxHp;
  if (has(unit, "broken") || share <= 0.2) return 3;
  if (share <= 0.5) return 2;
  return share <= 0.9 ? 1 : 0;
}

/** "Ines Varga" is IV, "Raider 12" is R12 and "Odo" is Od. */
function initialsOf(name: string): string {
  const words = name.split(/\s+/).map((word) => Array.from(word));
  const [first = [], last = []] = [words[0], words.at(-1)];
  if (words.length === 1) return first.slice(0, 2).join("");
  return [first[0], ...(/^\d+$/.test(last.join("")) ? last.slice(-2) : [last[0]])].join("");
}

function isAshore({ chart }: Battle, unit: Unit): boolean {
  return terrainOf(chart)
    .within(footprint(unit))
    .some(({ value }) => isLand(value) || value === "woods");
}

function tokenOf(battle: Battle, unit: Unit): Look["token"] {
  const upright = unit.aboard || isAshore(battle, unit) ? "standing" : "swimming";
  return {
    initials: initialsOf(unit.name),
    captain: unit.aboard?.captain ?? false,
    posture: isGone(unit) || unit.hp === 0 ? "down" : has(unit, "prone") ? "prone" : upright,
  };
}

export function lookOf(scene: Scene, unit: Unit, livery: number | null): Look {
  const { battle } = scene;
  const book = bookOf(scene, unit);
  const { length, beam } = book.dimensions(unit);
  const peopled = isPeopled(battle, unit);
  const { sails, oars, team } = book.rig(scene, unit);
  const underWay = !has(unit, "grappled");
  const full = book.ship?.complement(unit) ?? 0;
  return {
    type: unit.design.art ?? unit.design.type,
    length,
    beam,
    livery,
    windFrom: book.ship && battle.wind && sideToward(unit.facing, opposite(battle.wind)),
    sails: sails && underWay,
    oars: oars && underWay,
    damage: damageShown(unit, book.maxHp(unit, battle.settings)),
    weapons: (book.ship ? mountsOf(unit) : []).map((battery, place) => ({
      kind: battery.weapon.kind,
      arc: battery.arc,
      below: battery.deck !== undefined,
      wrecked: isWrecked(unit, battery, place),
    })),
    team,
    dry: unit.altitude > 0 || isAshore(battle, unit),
    peopled,
    // Hirelings are shown where the fight is about people, thinning as they fall.
    hands:
      peopled || !underWay ? Math.min(unit.crew, Math.ceil((MOST_HANDS * unit.crew) / Math.max(full, MOST_HANDS))) : 0,
    token: book.creature?.gait(unit).walks ? tokenOf(battle, unit) : undefined,
  };
}
