import type { Note } from "../battle/events.ts";
import { type Design, isGone, type Unit } from "../battle/unit.ts";
import { type DiceSource, MissingRoll, type RollRequest } from "../dice/cup.ts";
import { hirelingFiguresOf } from "./hirelings.ts";
import { lastingConditions, launched } from "./muster.ts";
import { Play } from "./play.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import {
  loadingAtLaunch,
  rescaledHp,
  traitRefusal,
  traitsOf,
  traitValue,
  type TraitValues,
  withTraits,
} from "./traits.ts";
import type { Figure, Quote, Work, Yard } from "./yard.ts";

/** Where vehicles lie between battles: an empty battle, at printed hit points. */
export interface Slipway extends Scene {
  readonly yards: readonly Yard[];
}

/** What has been typed into the builder. It is tried all together, since two figures may be legal only as a pair. */
export interface Draft {
  readonly figures: TraitValues;
  readonly traits: TraitValues;
}

/** The traits that a vehicle brings home besides its build. */
const UPKEEP = ["hp", "tempHp", "crew"];

export function yardOf(slipway: Slipway, unit: Pick<Unit, "design">): Yard | undefined {
  const { id } = bookOf(slipway, unit);
  return slipway.yards.find(({ book }) => book === id);
}

export function holding(slipway: Slipway, unit: Unit): Slipway {
  return { ...slipway, battle: { ...slipway.battle, units: [unit] } };
}

export function fromStock(slipway: Slipway, design: Design): Unit {
  return launched(slipway, design, { id: "vehicle", x: 0, y: 0, facing: "east" });
}

/** Its name, its build and its upkeep, under their headings. */
export function lastingTraits(scene: Scene, unit: Unit): Figure[] {
  return traitsOf(scene, unit)
    .filter(({ key, section, lasts }) => section ?? lasts ?? (key === "name" || UPKEEP.includes(key)))
    .map((trait) => ({ ...trait, value: traitValue(unit, trait.key) }));
}

export function settled(slipway: Slipway, unit: Unit): Unit {
  const play = new Play(holding(slipway, unit), {});
  bookOf(play, unit).settle(play, unit);
  return play.latest(unit);
}

/** What its stat block has no room for, such as sails set with no mast, goes back to how it is launched. */
export function stateWithinLimits(slipway: Slipway, unit: Unit): object {
  const fresh = fromStock(slipway, unit.design);
  const outgrown = traitsOf(slipway, unit)
    .filter((trait) => !trait.section && trait.key in unit.state && traitRefusal(trait, traitValue(unit, trait.key)))
    .map(({ key }) => [key, traitValue(fresh, key)]);
  return { ...unit.state, ...Object.fromEntries(outgrown) };
}

function redesigned(slipway: Slipway, unit: Unit, design: Design): Unit {
  const [was, fresh] = [fromStock(slipway, unit.design), fromStock(slipway, design)];
  const crew = unit.crew === was.crew ? fresh.crew : unit.crew;
  const altered = { ...unit, design, size: fresh.size, crew, loading: fresh.loading };
  const state = stateWithinLimits(slipway, altered);
  return { ...altered, state, hp: rescaledHp(slipway, unit, slipway.battle.settings, { ...altered, state }) };
}

function withFigures(slipway: Slipway, unit: Unit, values: TraitValues): Unit | Refusal {
  const yard = yardOf(slipway, unit);
  let { design } = unit;
  for (const [key, value] of Object.entries(values)) {
    const figure = yard?.figures(design).find((each) => each.key === key);
    const next = figure && yard ? (traitRefusal(figure, value) ?? yard.altered(design, key, value)) : design;
    if (isRefusal(next)) return next;
    design = next;
  }
  return design === unit.design ? unit : redesigned(slipway, unit, design);
}

/** The vehicle as drafted, or what is wrong with that build. */
export function rebuilt(slipway: Slipway, unit: Unit, { figures, traits }: Draft): Unit | Refusal {
  const altered = withFigures(slipway, unit, figures);
  const built = isRefusal(altered) ? altered : withTraits(slipway, altered, traits);
  if (isRefusal(built)) return built;
  const misfit = lastingTraits(slipway, built)
    .map((trait) => (trait.section ? traitRefusal(trait, trait.value) : null))
    .find(Boolean);
  return misfit ?? settled(slipway, built);
}

/** A stock design as it is when it is added on screen. */
export function usuallyEquipped(slipway: Slipway, design: Design): Unit {
  const bare = fromStock(slipway, design);
  const equipped = withTraits(slipway, bare, bookOf(slipway, bare).usualTraits?.(design) ?? {});
  return isRefusal(equipped) ? bare : equipped;
}

/** It also ends what lingers, such as a disabled module. A count, such as the rate of leaking, is the GM's to keep. */
export function madeWhole(slipway: Slipway, unit: Unit): Unit {
  const hp = bookOf(slipway, unit).maxHp(unit, slipway.battle.settings);
  const fresh = fromStock(slipway, unit.design);
  const mended = lastingTraits(slipway, unit)
    .filter(({ key, lasts, kind }) => lasts && kind !== "count" && key in unit.state)
    .map(({ key }) => [key, Reflect.get(fresh.state, key)]);
  const state: object = { ...unit.state, ...Object.fromEntries(mended) };
  return settled(slipway, { ...unit, state, hp, partDamage: {}, conditions: [] });
}

/** A unit as it comes in from a battle: its build and its damage, and nothing of the fight. */
export function broughtIn(slipway: Slipway, { battle }: Scene, unit: Unit): Unit {
  const { design, name, size, crew, tempHp, partDamage, papers, tilesLong, tilesWide, portrait } = unit;
  const fresh = fromStock(slipway, design);
  const build = lastingTraits(slipway, unit)
    .filter(({ key }) => key in unit.state)
    .map(({ key }) => [key, Reflect.get(unit.state, key)]);
  const state: object = { ...fresh.state, ...Object.fromEntries(build) };
  const loading = loadingAtLaunch(bookOf(slipway, unit), design);
  const hp = isGone(unit) ? 0 : rescaledHp(slipway, unit, battle.settings, unit);
  const own = {
    ...hirelingFiguresOf(unit),
    name,
    size,
    crew,
    tempHp,
    partDamage,
    papers,
    tilesLong,
    tilesWide,
    ...(portrait && { portrait }),
  };
  return settled(slipway, { ...fresh, ...own, state, loading, hp, conditions: lastingConditions(slipway, unit) });
}

export function quoteFor(work: Work, typed: TraitValues): Quote | Refusal {
  const fields = work.fields.map((field) => ({ field, value: field.key in typed ? typed[field.key] : field.value }));
  return (
    fields.map(({ field, value = null }) => traitRefusal(field, value)).find(Boolean) ??
    work.quote(Object.fromEntries(fields.map(({ field, value = null }) => [field.key, value])))
  );
}

export interface Done {
  readonly unit: Unit;
  readonly notes: readonly Note[];
}

export function carriedOut(
  slipway: Slipway,
  unit: Unit,
  quote: Quote,
  dice: DiceSource,
): Done | Refusal | { readonly needs: RollRequest } {
  if (!quote.perform) return refuse("That sum changes nothing.");
  const play = new Play(holding(slipway, unit), dice);
  try {
    quote.perform(play);
  } catch (error) {
    if (error instanceof MissingRoll) return { needs: error.request };
    throw error;
  }
  const notes = play.events.flatMap((event) => (event.was === "noted" ? event.note : []));
  return { unit: settled(slipway, play.latest(unit)), notes };
}
