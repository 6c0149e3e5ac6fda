import type { Look } from "../../art/look.ts";
import type { Battle } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { isAshore, ridersOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { opposite, runsEastWest, sideToward } from "../../grid/facing.ts";
import { isInWater } from "../../rules/creatures/in-water.ts";
import { bookOf, isAnimal, type Scene } from "../../rules/rulebook.ts";
import { isWrecked, mountsOf } from "../../rules/units/parts.ts";
import { damageLevelOf } from "./damage-level.ts";
import { distinctInitials, initialsOf } from "./initials.ts";

const MAX_HANDS = 24;

export function hasPeopleOnDeck(battle: Battle, unit: Unit): boolean {
  return !isEpicScale(battle.chart) && ridersOf(battle, unit).length > 0;
}

function damageShown(unit: Unit, maxHp: number | null): Look["damage"] {
  return hasCondition(unit, "broken") ? 3 : damageLevelOf(unit.hp, maxHp);
}

let lastNamed = { people: [] as readonly Unit[], initials: new Map<string, string>() };

/** Most orders change nobody's name, and checking that is far quicker than choosing all the initials again. */
function initialsFor(people: readonly Unit[]): Map<string, string> {
  const { people: before } = lastNamed;
  const isSame =
    before.length === people.length &&
    people.every(({ id, name }, at) => before[at]?.id === id && before[at].name === name);
  if (!isSame) lastNamed = { people, initials: distinctInitials(people) };
  return lastNamed.initials;
}

const initialsCache = new WeakMap<readonly Unit[], ReadonlyMap<string, string>>();

/** A creature with no drawing of its own is a counter with its initials. */
function isCounter(scene: Scene, unit: Unit): boolean {
  return !!bookOf(scene, unit).creature && !unit.design.art;
}

export function initialsIn(scene: Scene, { id, name }: Unit): string {
  const { units } = scene.battle;
  const initials = initialsCache.get(units) ?? initialsFor(units.filter((unit) => isCounter(scene, unit)));
  initialsCache.set(units, initials);
  return initials.get(id) ?? initialsOf(name);
}

function tokenOf(scene: Scene, unit: Unit): Look["token"] {
  const upright = isInWater(scene, unit) ? "swimming" : "standing";
  return {
    initials: initialsIn(scene, unit),
    ...(unit.length !== unit.beam && !runsEastWest(unit.facing) && { upright: true }),
    captain: unit.aboard?.captain ?? false,
    posture: isGone(unit) || unit.hp === 0 ? "down" : hasCondition(unit, "prone") ? "prone" : upright,
  };
}

export function lookOf(scene: Scene, unit: Unit, livery: number | null): Look {
  const { battle } = scene;
  const book = bookOf(scene, unit);
  const { length, beam } = book.dimensions(unit);
  const peopled = hasPeopleOnDeck(battle, unit);
  const { sails, oars, team } = book.rig(scene, unit);
  const underWay = !hasCondition(unit, "grappled");
  const fullCrew = book.ship?.maxCrew(unit) ?? 0;
  return {
    type: `${unit.design.art ?? unit.design.type}${isGone(unit) && isAnimal(scene, unit) ? "-fallen" : ""}`,
    portrait: unit.portrait ?? undefined,
    length,
    beam,
    livery,
    windFrom: book.ship && battle.wind && sideToward(unit.facing, opposite(battle.wind)),
    sails: sails && underWay,
    oars: oars && underWay,
    damage: damageShown(unit, book.maxHp(unit, battle.settings)),
    weapons: (book.ship && !isAnimal(scene, unit) ? mountsOf(unit) : []).map((battery, place) => ({
      kind: battery.extra?.drawnAs ?? (battery.weapon.lobs && !battery.weapon.blast ? "mangonel" : battery.weapon.kind),
      arc: battery.arc,
      below: battery.deck !== undefined,
      wrecked: isWrecked(unit, battery, place),
    })),
    team,
    dry: unit.altitude > 0 || isAshore(battle, unit),
    peopled,
    // Hirelings are shown where the fight is about people, thinning as they fall.
    hands:
      peopled || !underWay
        ? Math.min(unit.crew, Math.ceil((MAX_HANDS * unit.crew) / Math.max(fullCrew, MAX_HANDS)))
        : 0,
    token: isCounter(scene, unit) ? tokenOf(scene, unit) : undefined,
  };
}
