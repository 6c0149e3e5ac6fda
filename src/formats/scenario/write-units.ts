import type { WrittenAbilities } from "../../battle/abilities.ts";
import { unitIn } from "../../battle/battle.ts";
import { spaceOnDeck } from "../../battle/creature-space.ts";
import { ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { type Design, hasCondition, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { overlaps } from "../../grid/rect.ts";
import { withSpellbook } from "../../rules/actions/spellbook.ts";
import { putDown } from "../../rules/crew/berths.ts";
import { commandRefusal } from "../../rules/crew/captaincy.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import { cannotServe } from "../../rules/crew/roles.ts";
import { withOnlyEffects } from "../../rules/effects/set-effects.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { bareUnit, designsIn } from "../../rules/units/create-unit.ts";
import { partsOf } from "../../rules/units/parts.ts";
import { initialLoading, traitsOf, traitValue } from "../../rules/units/traits.ts";
import { isRecord } from "../json/is-record.ts";
import { withoutUsualStrike } from "./read-abilities.ts";
import { sceneWithUnits } from "./read-berths.ts";
import { withImpliedTraits } from "./read-traits.ts";

// A battle's units, as a scenario would give them.

type Keys = Record<string, unknown>;

/** The same text for the same figures, in whatever order they were written. */
function fingerprint(design: Design): string {
  return JSON.stringify(design, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}

/**
 * The traits that make this unit of a stat block, and the unit that they make. One trait may move another's default.
 */
function traitsFrom(scene: Scene, unit: Unit, design: Design): { traits: TraitValues; made: Unit | null } {
  const bare = bareUnit(scene, design, unit);
  const keys = traitsOf(scene, { ...unit, aboard: null }).map(({ key }) => key);
  // These are always written. Otherwise the reader would number the name, and cut the hirelings to fit the characters.
  let traits: TraitValues = { name: unit.name, ...(unit.serving > 0 && keys.includes("crew") && { crew: unit.crew }) };
  for (let made = bare; ;) {
    const from = made;
    const wrong = keys.filter(
      (key) => !(key in traits) && String(traitValue(from, key)) !== String(traitValue(unit, key)),
    );
    if (wrong.length === 0 && made !== bare) return { traits, made };
    traits = { ...traits, ...Object.fromEntries(wrong.map((key) => [key, traitValue(unit, key)])) };
    const next = withImpliedTraits(scene, bare, withoutUsualStrike(design, traits));
    if (isRefusal(next)) return { traits, made: null };
    made = next;
  }
}

/** A character whose role is crew does not count if the crew has no room, and is written as a passenger. */
function countsAsCrew(scene: Scene, ship: Unit, rider: Unit): boolean {
  return ridersOf(scene.battle, ship)
    .filter((each) => each.aboard?.role === "crew" && !cannotServe(scene, ship, each))
    .slice(0, ship.serving)
    .includes(rider);
}

function placementKeys(scene: Scene, unit: Unit): Keys {
  const { battle } = scene;
  const { x, y, facing, aboard, altitude } = unit;
  const ship = unitIn(battle, aboard?.ship);
  if (!aboard || !ship) {
    const isCrowded = unitsWithin(battle, footprint(unit)).some(
      (other) => other !== unit && other.altitude === altitude,
    );
    const overlap = isCrowded && bookOf(scene, unit).turns !== null;
    return {
      x,
      y,
      facing,
      overlap: overlap || undefined,
      overboard: putDown(scene, unit, 0).aboard ? true : undefined,
    };
  }
  if (!bookOf(scene, unit).creature) return { aboard: ship.id, facing };
  const overlap = ridersOf(battle, ship).some(
    (other) =>
      other !== unit &&
      other.aboard?.below === aboard.below &&
      overlaps(spaceOnDeck(other, other.aboard), spaceOnDeck(unit, aboard)),
  );
  const isPassenger = aboard.role === "passenger" || (aboard.role === "crew" && !countsAsCrew(scene, ship, unit));
  return {
    aboard: ship.id,
    x: aboard.x,
    y: aboard.y,
    facing,
    role: isPassenger ? undefined : aboard.role,
    captain:
      (aboard.captain &&
        !commandRefusal(sceneWithUnits(scene, [ship]), { ...unit, aboard: { ...aboard, captain: false } })) ||
      undefined,
    office:
      unit.office && ridersOf(battle, ship).find((each) => officeOf(each) === unit.office) === unit
        ? unit.office
        : undefined,
    below: aboard.below || undefined,
    overlap: overlap || undefined,
  };
}

/** Its abilities as a scenario writes them, if they are not those of its type. */
function abilityKeys({ design: { abilities } }: Unit, listed: Design | undefined): WrittenAbilities | undefined {
  if (!abilities || JSON.stringify(abilities) === JSON.stringify(listed?.abilities)) return undefined;
  const { spellbook: _, ...written } = abilities;
  return written;
}

function stanceKeys({ battle }: Scene, { stance }: Unit): Keys {
  if (!stance) return {};
  const { kind, at, to } = stance;
  const { scale } = battle.chart;
  const target = unitIn(battle, at)?.id;
  const goal = to && kind === "go" ? { x: Math.floor(to.x / scale), y: Math.floor(to.y / scale) } : undefined;
  return { stance: kind === "escort" && !target ? "engage" : kind, target, goal };
}

function partDamageKeys(scene: Scene, unit: Unit): Keys | undefined {
  if (Object.keys(unit.partDamage).length === 0) return undefined;
  return Object.fromEntries(
    partsOf(scene, unit).flatMap(({ id, hp }) =>
      unit.partDamage[id] !== undefined ? [[id, Math.min(hp, unit.partDamage[id])]] : [],
    ),
  );
}

/**
 * The units, and one copy of each stat block that differs from its rulebook's. Keys at their defaults are `undefined`.
 */
export function writeUnits(scene: Scene): { readonly units: Keys[]; readonly designs: Record<string, Design> } {
  const stock = new Map(designsIn(scene.books).map((design) => [design.type, design]));
  const names = new Map<string, string>();
  const designs: Record<string, Design> = {};
  const nameForDesign = (design: Design): string => {
    const key = fingerprint(design);
    const name = names.get(key) ?? `design-${names.size + 1}`;
    names.set(key, name);
    designs[name] = design;
    return name;
  };
  const units = scene.battle.units.map((given): Keys => {
    // A scenario is a set-up, and holds no effect that is under way.
    const unit = withOnlyEffects(scene, given, []);
    const { id, design, squadron, portrait, loading } = unit;
    const listed = stock.get(design.type);
    const abilities = abilityKeys(unit, listed);
    const printed =
      listed && abilities
        ? { ...listed, abilities: withSpellbook(abilities, bookOf(scene, unit).spells ?? []) }
        : listed;
    const fitted = printed && traitsFrom(scene, unit, printed);
    const isStock =
      fitted?.made && (fitted.made.design === design || fingerprint(fitted.made.design) === fingerprint(design));
    return {
      id,
      type: design.type,
      design: isStock ? undefined : nameForDesign(design),
      ...(isStock ? fitted : traitsFrom(scene, unit, design)).traits,
      ...(isStock && abilities),
      ...placementKeys(scene, unit),
      ...stanceKeys(scene, unit),
      squadron: squadron ?? undefined,
      partDamage: partDamageKeys(scene, unit),
      reloading: String(loading) === String(initialLoading(bookOf(scene, unit), design)) ? undefined : loading,
      sunk: (hasCondition(unit, "sunk") && unit.hp !== 0) || undefined,
      portrait: portrait ?? undefined,
      loot: lootKeys(unit),
    };
  });
  return { units, designs };
}

export function lootKeys({ loot }: Pick<Unit, "loot">): Keys | undefined {
  return (
    loot && { gold: loot.coins / 100, goods: loot.goods.map(({ worth, ...lot }) => ({ ...lot, gold: worth / 100 })) }
  );
}
