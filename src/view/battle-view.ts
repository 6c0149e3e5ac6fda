import { LIVERIES } from "../art/liveries.ts";
import type { Look } from "../art/look.ts";
import type { Battle } from "../battle/battle.ts";
import { has, isBeaten, isGone, type Unit } from "../battle/unit.ts";
import { type Cell, opposite, sideToward, stepped } from "../grid/facing.ts";
import { type Hull, hullOf } from "../grid/hull.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { isActor, takesTurns } from "../rules/turn-order.ts";
import { capitalised } from "../rules/words.ts";

export interface UnitView extends Hull {
  readonly id: string;
  readonly name: string;
  readonly side: string | null;
  readonly look: Look;
  /** How far it is drawn from its cells, for the feet that it has banked. */
  readonly offset: Cell;
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly speed: number;
  readonly initiative: number | null;
  readonly lastRound: number;
  /** Whether it belongs in the turn order, and whether it still has turns. */
  readonly actor: boolean;
  readonly inPlay: boolean;
  readonly beaten: boolean;
  readonly sinking: boolean;
  readonly gone: boolean;
  readonly hidden: boolean;
  readonly badges: readonly string[];
}

/** The battle as the GM's screen shows it. */
export interface BattleView extends Pick<
  Battle,
  "name" | "brief" | "chart" | "wind" | "settings" | "goals" | "phase" | "round" | "active" | "outcome"
> {
  /** Each side's place in `LIVERIES`. */
  readonly liveries: ReadonlyMap<string, number>;
  readonly units: readonly UnitView[];
}

/** A side named for a colour wears it. Others take the free colours in alphabetical order, which reordering cannot change. */
export function liveriesOf(sides: Iterable<string | null>): Map<string, number> {
  const names = [...new Set(sides)].filter((side) => side !== null).sort();
  const free = LIVERIES.flatMap(({ name }, index) => (names.includes(name) ? [] : [index]));
  let taken = 0;
  return new Map(
    names.map((side) => {
      const own = LIVERIES.findIndex(({ name }) => name === side);
      return [side, own >= 0 ? own : (free[taken++] ?? taken % LIVERIES.length)];
    }),
  );
}

function damageShown(unit: Unit, maxHp: number | null): Look["damage"] {
  const share = unit.hp === null || !maxHp ? 1 : unit.hp / maxHp;
  if (has(unit, "broken")) return 3;
  if (share <= 0.5) return 2;
  return share <= 0.9 ? 1 : 0;
}

export function lookOf(scene: Scene, unit: Unit, livery: number | null): Look {
  const book = bookOf(scene, unit);
  const { wind, settings } = scene.battle;
  const { length, beam } = book.dimensions(unit);
  return {
    type: unit.design.type,
    length,
    beam,
    livery,
    windFrom: wind && sideToward(unit.facing, opposite(wind)),
    ...book.rig(unit),
    damage: damageShown(unit, book.maxHp(unit, settings)),
    weapons: unit.design.batteries.flatMap(({ weapon, arc, count, deck }) =>
      Array.from({ length: count }, () => ({ kind: weapon.kind, arc, below: deck !== undefined })),
    ),
  };
}

export function unitView(scene: Scene, unit: Unit, livery: number | null): UnitView {
  const book = bookOf(scene, unit);
  const { id, name, side, hp, speed, initiative, lastRound, hidden } = unit;
  const stances = (["surrendered", "fled", "fleeing"] as const).find((stance) => has(unit, stance));
  return {
    ...hullOf(unit),
    id,
    name,
    side,
    hp,
    speed,
    initiative,
    lastRound,
    hidden,
    look: lookOf(scene, unit, livery),
    offset: stepped({ x: 0, y: 0 }, unit.facing, unit.banked.way / scene.battle.chart.scale),
    maxHp: book.maxHp(unit, scene.battle.settings),
    actor: isActor(scene, unit),
    inPlay: takesTurns(scene, unit),
    beaten: isBeaten(unit),
    sinking: has(unit, "sinking"),
    gone: isGone(unit),
    badges: [...book.badges(scene, unit), ...(stances ? [capitalised(stances)] : []), ...(hidden ? ["Hidden"] : [])],
  };
}

/** A unit that has not changed keeps its view, so that the screen redraws only what an order touched. */
const known = new WeakMap<Unit, Pick<Battle, "wind" | "settings"> & { view: UnitView }>();

export function battleView(scene: Scene): BattleView {
  const { name, brief, chart, wind, settings, goals, phase, round, active, outcome } = scene.battle;
  const liveries = liveriesOf(scene.battle.units.map(({ side }) => side));
  const units = scene.battle.units.map((unit) => {
    const livery = liveries.get(unit.side ?? "") ?? null;
    const last = known.get(unit);
    if (last?.wind === wind && last.settings === settings && last.view.look.livery === livery) return last.view;
    const view = unitView(scene, unit, livery);
    known.set(unit, { wind, settings, view });
    return view;
  });
  return { name, brief, chart, wind, settings, goals, phase, round, active, outcome, liveries, units };
}
