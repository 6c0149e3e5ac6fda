import type { LogNote } from "../../battle/events.ts";
import { type Design, isGone, type Unit } from "../../battle/unit.ts";
import { type DiceSource, MissingRoll, type RollRequest } from "../../dice/roller.ts";
import { hirelingFiguresOf } from "../crew/hirelings.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import { Transaction } from "../transaction.ts";
import type { TraitValues } from "../types/trait.ts";
import { bareUnit, lastingConditions } from "../units/create-unit.ts";
import { initialLoading, rescaledHp, traitRefusal, traitsOf, traitValue, withTraits } from "../units/traits.ts";
import type { DowntimeJob, DowntimeQuote, ShipyardRules, TraitField } from "./shipyard-rules.ts";

/** The scene for vehicles between battles: an empty battle, at printed hit points. */
export interface ShipyardScene extends Scene {
  readonly yards: readonly ShipyardRules[];
}

/** What has been typed into the builder. It is tried all together, since two figures may be legal only as a pair. */
export interface BuildDraft {
  readonly figures: TraitValues;
  readonly traits: TraitValues;
}

/** The traits that a vehicle keeps between battles, besides its build. */
const UPKEEP_KEYS = ["hp", "tempHp", "crew"];

export function shipyardRulesOf(shipyardScene: ShipyardScene, unit: Pick<Unit, "design">): ShipyardRules | undefined {
  const { id } = bookOf(shipyardScene, unit);
  return shipyardScene.yards.find(({ book }) => book === id);
}

export function sceneWithOnly(shipyardScene: ShipyardScene, unit: Unit): ShipyardScene {
  return { ...shipyardScene, battle: { ...shipyardScene.battle, units: [unit] } };
}

export function stockVehicle(shipyardScene: ShipyardScene, design: Design): Unit {
  return bareUnit(shipyardScene, design, { id: "vehicle", x: 0, y: 0, facing: "east" });
}

/** Its name, its build and its upkeep, under their headings. */
export function lastingTraits(scene: Scene, unit: Unit): TraitField[] {
  return traitsOf(scene, unit)
    .filter(({ key, section, lasts }) => section ?? lasts ?? (key === "name" || UPKEEP_KEYS.includes(key)))
    .map((trait) => ({ ...trait, value: traitValue(unit, trait.key) }));
}

export function withConditionsUpdated(shipyardScene: ShipyardScene, unit: Unit): Unit {
  const tx = new Transaction(sceneWithOnly(shipyardScene, unit), {});
  bookOf(tx, unit).updateConditions(tx, unit);
  return tx.latest(unit);
}

/** Resets any state that its stat block no longer allows, such as sails set with no mast. */
export function stateWithinLimits(shipyardScene: ShipyardScene, unit: Unit): object {
  const fresh = stockVehicle(shipyardScene, unit.design);
  const outgrown = traitsOf(shipyardScene, unit)
    .filter((trait) => !trait.section && trait.key in unit.state && traitRefusal(trait, traitValue(unit, trait.key)))
    .map(({ key }) => [key, traitValue(fresh, key)]);
  return { ...unit.state, ...Object.fromEntries(outgrown) };
}

function redesigned(shipyardScene: ShipyardScene, unit: Unit, design: Design): Unit {
  const [was, fresh] = [stockVehicle(shipyardScene, unit.design), stockVehicle(shipyardScene, design)];
  const crew = unit.crew === was.crew ? fresh.crew : unit.crew;
  const altered = { ...unit, design, size: fresh.size, crew, loading: fresh.loading };
  const state = stateWithinLimits(shipyardScene, altered);
  return {
    ...altered,
    state,
    hp: rescaledHp(shipyardScene, unit, shipyardScene.battle.settings, { ...altered, state }),
  };
}

function withFigures(shipyardScene: ShipyardScene, unit: Unit, values: TraitValues): Unit | Refusal {
  const rules = shipyardRulesOf(shipyardScene, unit);
  let { design } = unit;
  for (const [key, value] of Object.entries(values)) {
    const figure = rules?.figures(design).find((each) => each.key === key);
    const next = figure && rules ? (traitRefusal(figure, value) ?? rules.withFigure(design, key, value)) : design;
    if (isRefusal(next)) return next;
    design = next;
  }
  return design === unit.design ? unit : redesigned(shipyardScene, unit, design);
}

/** The vehicle as drafted, or what is wrong with that build. */
export function rebuilt(shipyardScene: ShipyardScene, unit: Unit, { figures, traits }: BuildDraft): Unit | Refusal {
  const altered = withFigures(shipyardScene, unit, figures);
  const built = isRefusal(altered) ? altered : withTraits(shipyardScene, altered, traits);
  if (isRefusal(built)) return built;
  const illegalTrait = lastingTraits(shipyardScene, built)
    .map((trait) => (trait.section ? traitRefusal(trait, trait.value) : null))
    .find(Boolean);
  return illegalTrait ?? withConditionsUpdated(shipyardScene, built);
}

/** A stock design as it is when it is added on screen. */
export function withDefaultTraits(shipyardScene: ShipyardScene, design: Design): Unit {
  const bare = stockVehicle(shipyardScene, design);
  const equipped = withTraits(shipyardScene, bare, bookOf(shipyardScene, bare).defaultTraits?.(design) ?? {});
  return isRefusal(equipped) ? bare : equipped;
}

/** Also ends lasting effects, such as a disabled module. Counts, such as the rate of leaking, are left to the GM. */
export function fullyRepaired(shipyardScene: ShipyardScene, unit: Unit): Unit {
  const hp = bookOf(shipyardScene, unit).maxHp(unit, shipyardScene.battle.settings);
  const fresh = stockVehicle(shipyardScene, unit.design);
  const mended = lastingTraits(shipyardScene, unit)
    .filter(({ key, lasts, kind }) => lasts && kind !== "count" && key in unit.state)
    .map(({ key }) => [key, Reflect.get(fresh.state, key)]);
  const state: object = { ...unit.state, ...Object.fromEntries(mended) };
  return withConditionsUpdated(shipyardScene, { ...unit, state, hp, partDamage: {}, conditions: [] });
}

/** A unit as it comes in from a battle: its build and its damage, and nothing of the fight. */
export function vehicleFromBattle(shipyardScene: ShipyardScene, { battle }: Scene, unit: Unit): Unit {
  const { design, name, size, crew, partDamage, shipyardId, tilesLong, tilesWide, portrait } = unit;
  const tempHp = unit.effects?.some(({ effect }) => effect.flags?.includes("lent hit points")) ? 0 : unit.tempHp;
  const fresh = stockVehicle(shipyardScene, design);
  const build = lastingTraits(shipyardScene, unit)
    .filter(({ key }) => key in unit.state)
    .map(({ key }) => [key, Reflect.get(unit.state, key)]);
  const state: object = { ...fresh.state, ...Object.fromEntries(build) };
  const loading = initialLoading(bookOf(shipyardScene, unit), design);
  const hp = isGone(unit) ? 0 : rescaledHp(shipyardScene, unit, battle.settings, unit);
  const own = {
    ...hirelingFiguresOf(unit),
    name,
    size,
    crew,
    tempHp,
    partDamage,
    shipyardId,
    tilesLong,
    tilesWide,
    ...(portrait && { portrait }),
  };
  return withConditionsUpdated(shipyardScene, {
    ...fresh,
    ...own,
    state,
    loading,
    hp,
    conditions: lastingConditions(shipyardScene, unit),
  });
}

export function quoteFor(job: DowntimeJob, typed: TraitValues): DowntimeQuote | Refusal {
  const fields = job.fields.map((field) => ({ field, value: field.key in typed ? typed[field.key] : field.value }));
  return (
    fields.map(({ field, value = null }) => traitRefusal(field, value)).find(Boolean) ??
    job.quote(Object.fromEntries(fields.map(({ field, value = null }) => [field.key, value])))
  );
}

export interface DowntimeResult {
  readonly unit: Unit;
  readonly notes: readonly LogNote[];
}

export function performDowntime(
  shipyardScene: ShipyardScene,
  unit: Unit,
  quote: DowntimeQuote,
  dice: DiceSource,
): DowntimeResult | Refusal | { readonly needs: RollRequest } {
  if (!quote.perform) return refuse("That sum changes nothing.");
  const tx = new Transaction(sceneWithOnly(shipyardScene, unit), dice);
  try {
    quote.perform(tx);
  } catch (error) {
    if (error instanceof MissingRoll) return { needs: error.request };
    throw error;
  }
  const notes = tx.events.flatMap((event) => (event.was === "logged" ? event.note : []));
  return { unit: withConditionsUpdated(shipyardScene, tx.latest(unit)), notes };
}
