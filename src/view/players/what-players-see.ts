import { type Battle, type Chart, unitIn, type Zone } from "../../battle/battle.ts";
import type { ActiveEffect, Effect } from "../../battle/effect.ts";
import { isShroud, type PlayerSight } from "../../battle/player-sight.ts";
import { fogOver, hasSecretHitPoints, isOnPlayersSide } from "../../battle/secrets.ts";
import { sideColoursOf } from "../../battle/side-colours.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import type { Design, Unit } from "../../battle/unit.ts";
import { isGlowing } from "../../battle/weather.ts";
import { blocksOf, type Patch } from "../../grid/patch-layers.ts";
import { subtractRects } from "../../grid/region.ts";
import { templateOf } from "../../rules/combat/area-coverage.ts";
import { servingIn } from "../../rules/crew/update-crews.ts";
import { goalId } from "../../rules/gm/goal-edits.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { cellAt } from "../ruler.ts";
import { approximateHp } from "../units/damage-level.ts";
import type { PublicBattle, PublicFacts, PublicUnit } from "./public-types.ts";

const plainDesigns = new WeakMap<Design, Design>();

/** Whatever an enemy wields, the players' previews warn of an opportunity attack from the next square. */
const PRESUMED_ABILITIES: Design["abilities"] = { actions: [{ name: "Attack", attack: 0, reach: 5 }] };

/** An enemy creature's actions, spells and defences are learnt by meeting them. It is cached, so that a band shares it. */
function withoutAbilities(design: Design): Design {
  const plain = plainDesigns.get(design) ?? {
    ...design,
    abilities: PRESUMED_ABILITIES,
    batteries: [],
    challenge: undefined,
    level: undefined,
    senses: undefined,
    initiativeBonus: undefined,
    summary: "",
  };
  plainDesigns.set(design, plain);
  return plain;
}

/** The unit with only the parts of its state that an enemy can see. The rest are as a new unit's would be. */
function withPublicState(scene: Scene, unit: Unit): Unit {
  const book = bookOf(scene, unit);
  const shown = Object.entries(unit.state).filter(([key]) => book.publicStateKeys.includes(key));
  const state = { ...book.initialFields(unit.design).state, ...Object.fromEntries(shown) };
  const unused = { spent: {}, thisTurn: [], hurtBy: [], reactions: null, darkvision: null, specialShot: null };
  const design = book.creature ? withoutAbilities(unit.design) : unit.design;
  const loading = book.creature ? [] : unit.loading.map(() => 0);
  return { ...unit, ...unused, design, state, loading, fired: [], contacts: [] };
}

/** `shown`, with hit points that reveal no more than how badly `unit` is damaged. */
function withApproximateHp(scene: Scene, unit: Unit, shown: Unit): Unit {
  const maxHpOf = (each: Unit): number => bookOf(scene, each).maxHp(each, scene.battle.settings) ?? 1;
  const parts = Object.keys(unit.partDamage).length > 0 ? partsOf(scene, unit) : [];
  const losses = parts.map((part) => [part.id, part.hp - approximateHp(hpLeft(unit, part), part.hp, part.hp)] as const);
  return {
    ...shown,
    hp: unit.hp && approximateHp(unit.hp, maxHpOf(unit), maxHpOf({ ...shown, hp: 1 })),
    tempHp: 0,
    injured: 0,
    partDamage: Object.fromEntries(losses.filter(([, lost]) => lost > 0)),
  };
}

export function asPlayersSee(scene: Scene, unit: Unit): Unit {
  const { battle } = scene;
  if (isOnPlayersSide(battle, unit)) return unit;
  const shown = withPublicState(scene, unit);
  return hasSecretHitPoints(battle, unit) ? withApproximateHp(scene, unit, shown) : shown;
}

/**
 * For player-safe mode, where the GM plots an enemy's orders in front of the players: only its hit points are hidden.
 */
export function withHpHidden(scene: Scene, unit: Unit): Unit {
  return hasSecretHitPoints(scene.battle, unit) ? withApproximateHp(scene, unit, unit) : unit;
}

const designs = new WeakMap<Design, Design>();

/** A stat block's notes are for the GM alone. The result is cached, so that a fleet still shares one copy. */
function withoutNotes(design: Design): Design {
  if (!("notes" in design)) return design;
  const stripped = designs.get(design) ?? { ...design, notes: [] };
  designs.set(design, stripped);
  return stripped;
}

function allowedFields(unit: Unit): PublicUnit {
  const design = withoutNotes(unit.design);
  const { id, name, side, state, size, x, y, facing, length, beam, banked, altitude, speed } = unit;
  const { hp, tempHp, partDamage, crew, serving, aboard, tilesLong, tilesWide, loading, conditions, contacts } = unit;
  const { squadron, initiative, lastRound, portrait = null } = unit;
  const { fired = [], hirelingAc = null, hirelingHp = null, takenFrom = null, fires = [] } = unit;
  const { effects = [], deathSaves = null, spent = {}, thisTurn = [], reactions = null, specialShot = null } = unit;
  const { wounded = 0, injured = 0, morale = "steady", office = null, onDuty = false } = unit;
  const { leaks = null, flooding = null, overboard = [], lantern = false, darkvision = null } = unit;
  // oxfmt-ignore
  return {
    id, name, side, design, state, size, x, y, facing, length, beam, banked, altitude, speed,
    hp, tempHp, partDamage, crew, serving, aboard, tilesLong, tilesWide, loading, conditions, contacts,
    squadron, initiative, lastRound, portrait, fired, hirelingAc, hirelingHp, takenFrom, fires,
    wounded, injured, morale, office, onDuty, leaks, flooding, overboard, lantern, darkvision,
    effects, deathSaves, spent, thisTurn, reactions, specialShot,
  };
}

const publicUnits = new WeakMap<Unit, Pick<Battle, "secrets" | "settings"> & { readonly unit: PublicUnit }>();

/** The notes for the GM, and what the effect will lead to, are known only to whoever caused it. */
function asFelt(effect: Effect): Effect {
  return {
    ...effect,
    gm: undefined,
    afterwards: undefined,
    worsens: undefined,
    onItsHit: undefined,
    turnRoll: undefined,
  };
}

/** They name no unit that is out of sight. */
function publicEffects(
  battle: Battle,
  { effects = [] }: Unit,
  isSeen: (id: string | undefined) => boolean,
): ActiveEffect[] {
  return effects.flatMap(({ by, ends, secret, effect, ...active }) => {
    if (secret) return [];
    const user = unitIn(battle, by);
    const known = user && isOnPlayersSide(battle, user) ? effect : asFelt(effect);
    return { ...active, effect: known, ...(isSeen(by) && { by }), ...(isSeen(ends?.unit) && { ends }) };
  });
}

/** What a lasting area does is learnt by standing in it. */
export function publicZone(whole: Zone): Zone {
  const { source: _, spares, ...zone } = whole;
  return typeof spares === "string" ? { ...zone, spares } : zone;
}

/** It gives light, or the players put it there. */
function isKnownInTheDark(battle: Battle, { type, damage, source }: Zone): boolean {
  const user = unitIn(battle, source?.by);
  return isGlowing(type ?? damage?.type) || (!!user && isOnPlayersSide(battle, user));
}

/** Fog that hides the ship on which it lies is still seen, so it is put on the map without her. */
function offUnseenDeck(scene: Scene, zone: Zone, { seesUnit }: PlayerSight): Zone {
  const carrier = unitIn(scene.battle, zone.ship);
  if (!carrier || carrier.hidden || !isShroud(zone) || seesUnit(carrier)) return zone;
  return { ...zone, ship: null, template: { ...zone.template, origin: templateOf(scene, zone).origin, angle: 0 } };
}

function publicUnit(scene: Scene, unit: Unit, { seesUnit }: PlayerSight): PublicUnit {
  const { battle } = scene;
  const { secrets, settings } = battle;
  let cached = publicUnits.get(unit);
  if (cached?.secrets !== secrets || cached.settings !== settings)
    publicUnits.set(unit, (cached = { secrets, settings, unit: allowedFields(asPlayersSee(scene, unit)) }));
  if (unit.serving === 0 && cached.unit.contacts.length === 0 && !unit.effects?.length) return cached.unit;
  // These depend on which other units are seen.
  const serving = servingIn(scene, unit, ridersOf(battle, unit).filter(seesUnit));
  const contacts = cached.unit.contacts.filter((contact) => {
    const other = typeof contact === "string" && unitIn(battle, contact);
    return typeof contact !== "string" || (other && seesUnit(other));
  });
  const isSeen = (id: string | undefined): boolean => {
    const other = unitIn(battle, id);
    return !!other && seesUnit(other);
  };
  return {
    ...cached.unit,
    serving,
    contacts,
    effects: publicEffects(battle, unit, isSeen),
  };
}

function outsideFog<Layer extends Patch>(patches: readonly Layer[], fog: Battle["fog"]): Layer[] {
  return patches.flatMap((patch) => {
    if (fogOver(fog, patch).length === 0) return patch;
    const pieces = blocksOf(patch).flatMap((block) => subtractRects([block], fogOver(fog, block)));
    return pieces.map((piece) => ({ ...patch, ...piece, shape: undefined }));
  });
}

const charts = new WeakMap<Chart, { readonly fog: Battle["fog"]; readonly chart: Chart }>();

function publicChart({ chart, fog }: Battle): Chart {
  const cached = charts.get(chart);
  if (cached?.fog === fog) return cached.chart;
  const { scale, drawnAt, ground, backdrop } = chart;
  const [terrain, currents] = [outsideFog(chart.terrain, fog), outsideFog(chart.currents, fog)];
  const shown = { scale, drawnAt, ground, terrain, currents, backdrop };
  charts.set(chart, { fog, chart: shown });
  return shown;
}

function publicFacts(scene: Scene, sight: PlayerSight, seen: readonly Unit[]): PublicFacts {
  const { seesUnit, seesArea } = sight;
  const { battle } = scene;
  const { name, brief, wind, settings, secrets, fog, phase, round, boarding, outcome } = battle;
  const isSeen = (id: string | null | undefined): boolean => {
    const unit = unitIn(battle, id);
    return unit !== undefined && seesUnit(unit);
  };
  const bothSeen = ({ by, on }: { by: string; on: string }): boolean => isSeen(by) && isSeen(on);
  const goals = battle.goals.filter(
    (goal) =>
      isOnPlayersSide(battle, goal) && [goal.unit, goal.defeat].every((id) => !unitIn(battle, id) || isSeen(id)),
  );
  const isSecretGoal = battle.goals.some((goal) => goal.id === outcome?.cause && !goals.includes(goal));
  const active = isSeen(battle.active) ? battle.active : null;
  const seenSides = new Set(seen.map(({ side }) => side));
  return {
    name,
    brief,
    chart: publicChart(battle),
    wind,
    settings,
    secrets,
    fog,
    // Renumbered, since a gap in the ids would reveal another side's goal.
    goals: goals.map(({ side, text, reach }, index) => ({ id: goalId(index + 1), side, text, reach })),
    phase,
    round,
    active,
    acted: active !== null && battle.acted,
    grapples: battle.grapples.filter(bothSeen),
    tethers: battle.tethers.filter(bothSeen),
    boarding: boarding?.ships.every(isSeen) ? boarding : null,
    zones: battle.zones
      .map((zone) => offUnseenDeck(scene, zone, sight))
      .filter((zone) =>
        (zone.ship ?? zone.follows)
          ? isSeen(zone.ship ?? zone.follows)
          : seesArea(cellAt(battle, templateOf(scene, zone).origin), isKnownInTheDark(battle, zone)),
      )
      .map(publicZone),
    outcome: outcome && { ...outcome, reason: isSecretGoal ? "" : outcome.reason, cause: "" },
    // Sorted, since the order in which they were given out would tell when each side came.
    sideColours: sideColoursOf(battle)
      .filter(({ side }) => seenSides.has(side))
      .sort((a, b) => (a.side < b.side ? -1 : 1)),
  };
}

/** The battle as the players may know it. A unit that has not changed keeps its identity. */
export function publicBattle(scene: Scene, sight: PlayerSight): PublicBattle {
  const seen = scene.battle.units.filter(sight.seesUnit);
  return {
    facts: publicFacts(scene, sight, seen),
    units: seen.map((unit) => publicUnit(scene, unit, sight)),
  };
}
