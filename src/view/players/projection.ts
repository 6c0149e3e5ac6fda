import { type Battle, type Chart, unitIn } from "../../battle/battle.ts";
import type { PlayerSight } from "../../battle/player-sight.ts";
import { fogOver, hasSecretHitPoints, isOnPlayersSide } from "../../battle/secrets.ts";
import { sideColoursOf } from "../../battle/side-colours.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import type { Design, Unit } from "../../battle/unit.ts";
import { blocksOf, type Patch } from "../../grid/patch-layers.ts";
import { subtractRects } from "../../grid/region.ts";
import { templateOf } from "../../rules/combat/area-coverage.ts";
import { servingIn } from "../../rules/crew/update-crews.ts";
import { goalId } from "../../rules/gm/goal-edits.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { cellAt } from "../ruler.ts";
import { approximateHp } from "../units/damage-level.ts";
import type { PublicBattle, PublicFacts, PublicUnit } from "./public-state.ts";

/** The unit with only so much of its state as shows. The rest is as a new one's would be. */
function outwardOf(scene: Scene, unit: Unit): Unit {
  const book = bookOf(scene, unit);
  const shown = Object.entries(unit.state).filter(([key]) => book.publicStateKeys.includes(key));
  const state = { ...book.initialFields(unit.design).state, ...Object.fromEntries(shown) };
  return { ...unit, state, loading: unit.loading.map(() => 0), fired: [], contacts: [] };
}

/** `shown` with figures that tell no more than the state that `unit` is in. */
function withVeiledHp(scene: Scene, unit: Unit, shown: Unit): Unit {
  const mostOf = (each: Unit): number => bookOf(scene, each).maxHp(each, scene.battle.settings) ?? 1;
  const parts = Object.keys(unit.partDamage).length > 0 ? partsOf(scene, unit) : [];
  const losses = parts.map((part) => [part.id, part.hp - approximateHp(hpLeft(unit, part), part.hp, part.hp)] as const);
  return {
    ...shown,
    hp: unit.hp && approximateHp(unit.hp, mostOf(unit), mostOf({ ...shown, hp: 1 })),
    tempHp: 0,
    partDamage: Object.fromEntries(losses.filter(([, lost]) => lost > 0)),
  };
}

export function asPlayersSee(scene: Scene, unit: Unit): Unit {
  const { battle } = scene;
  if (isOnPlayersSide(battle, unit)) return unit;
  const shown = outwardOf(scene, unit);
  return hasSecretHitPoints(battle, unit) ? withVeiledHp(scene, unit, shown) : shown;
}

/** A unit whose orders the GM is to plot in front of the players: all is as it is, but for its hit points. */
export function withHpHidden(scene: Scene, unit: Unit): Unit {
  return hasSecretHitPoints(scene.battle, unit) ? withVeiledHp(scene, unit, unit) : unit;
}

const designs = new WeakMap<Design, Design>();

/** What is only written in a stat block is the GM's to read out. A fleet still shares one copy. */
function figuresOf(design: Design): Design {
  if (!("notes" in design)) return design;
  const figures = designs.get(design) ?? { ...design, notes: [] };
  designs.set(design, figures);
  return figures;
}

function listed(unit: Unit): PublicUnit {
  const design = figuresOf(unit.design);
  const { id, name, side, state, size, x, y, facing, length, beam, banked, altitude, speed } = unit;
  const { hp, tempHp, partDamage, crew, serving, aboard, tilesLong, tilesWide, loading, conditions, contacts } = unit;
  const { squadron, initiative, lastRound, portrait = null } = unit;
  const { fired = [], hirelingAc = null, hirelingHp = null, takenFrom = null } = unit;
  // oxfmt-ignore
  return {
    id, name, side, design, state, size, x, y, facing, length, beam, banked, altitude, speed,
    hp, tempHp, partDamage, crew, serving, aboard, tilesLong, tilesWide, loading, conditions, contacts,
    squadron, initiative, lastRound, portrait, fired, hirelingAc, hirelingHp, takenFrom,
  };
}

const projected = new WeakMap<Unit, Pick<Battle, "secrets" | "settings"> & { readonly unit: PublicUnit }>();

function publicUnit(scene: Scene, unit: Unit, { seesUnit }: PlayerSight): PublicUnit {
  const { battle } = scene;
  const { secrets, settings } = battle;
  let known = projected.get(unit);
  if (known?.secrets !== secrets || known.settings !== settings)
    projected.set(unit, (known = { secrets, settings, unit: listed(asPlayersSee(scene, unit)) }));
  if (unit.serving === 0 && known.unit.contacts.length === 0) return known.unit;
  // These two depend on which other units are seen.
  const serving = servingIn(scene, unit, ridersOf(battle, unit).filter(seesUnit));
  const contacts = known.unit.contacts.filter((contact) => {
    const other = typeof contact === "string" && unitIn(battle, contact);
    return typeof contact !== "string" || (other && seesUnit(other));
  });
  return { ...known.unit, serving, contacts };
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
  const known = charts.get(chart);
  if (known?.fog === fog) return known.chart;
  const { scale, drawnAt, ground, backdrop } = chart;
  const [terrain, currents] = [outsideFog(chart.terrain, fog), outsideFog(chart.currents, fog)];
  const shown = { scale, drawnAt, ground, terrain, currents, backdrop };
  charts.set(chart, { fog, chart: shown });
  return shown;
}

function publicFacts(scene: Scene, { seesUnit, seesArea }: PlayerSight, seen: readonly Unit[]): PublicFacts {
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
    // Numbered afresh, since a gap in the ids would tell of another side's goal.
    goals: goals.map(({ side, text, reach }, place) => ({ id: goalId(place + 1), side, text, reach })),
    phase,
    round,
    active,
    acted: active !== null && battle.acted,
    grapples: battle.grapples.filter(bothSeen),
    tethers: battle.tethers.filter(bothSeen),
    boarding: boarding?.ships.every(isSeen) ? boarding : null,
    zones: battle.zones.filter((zone) =>
      zone.ship ? isSeen(zone.ship) : seesArea(cellAt(battle, templateOf(scene, zone).origin)),
    ),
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
