import type { Look } from "../art/look.ts";
import { type Battle, unitIn, type Zone } from "../battle/battle.ts";
import { toCurrentScale } from "../battle/chart-scale.ts";
import { type Berth, hasCondition, isBeaten, isGone, type Stance, type Unit } from "../battle/unit.ts";
import type { AreaTemplate } from "../grid/area-template.ts";
import { type Hull, hullOf } from "../grid/hull.ts";
import { templateOf } from "../rules/combat/area-coverage.ts";
import { crewBadges } from "../rules/crew/offices.ts";
import { actionRulesOf, bookOf, type Scene } from "../rules/rulebook.ts";
import { conditionInWords } from "../rules/turns/surrender.ts";
import { initiativeOf, isTracked, orderOfPlay, reasonToSitOut, takesTurns } from "../rules/turns/turn-order.ts";
import { exactHull } from "../rules/units/hull-size.ts";
import { type DrawnPosition, drawnPositionOf, isSameDrawnPosition } from "./units/drawn-position.ts";
import { liveriesOf } from "./units/liveries.ts";
import { hasPeopleOnDeck, initialsIn, lookOf } from "./units/look.ts";

export interface UnitView extends Hull, DrawnPosition {
  readonly id: string;
  readonly name: string;
  readonly side: string | null;
  readonly look: Look;
  readonly hp: number | null;
  readonly maxHp: number | null;
  readonly speed: number;
  /** The initiative on which it acts, which may be its captain's. */
  readonly initiative: number | null;
  readonly lastRound: number;
  /** Whether it belongs in the turn order, and whether it still has turns. */
  readonly actor: boolean;
  readonly inPlay: boolean;
  readonly sitsOut: boolean;
  readonly creature: boolean;
  readonly aboard: Berth | null;
  /** Its hirelings, while it is grappled. */
  readonly hirelings: number | null;
  readonly toppled: boolean;
  /** The squares of its deck that are burning. */
  readonly fires: NonNullable<Unit["fires"]>;
  readonly beaten: boolean;
  readonly sinking: boolean;
  readonly gone: boolean;
  readonly hidden: boolean;
  readonly stance: Stance | null;
  readonly squadron: string | null;
  readonly badges: readonly string[];
}

/** The battle as the GM's screen shows it. */
export interface BattleView extends Pick<
  Battle,
  | "name"
  | "brief"
  | "chart"
  | "wind"
  | "settings"
  | "secrets"
  | "fog"
  | "goals"
  | "phase"
  | "round"
  | "active"
  | "outcome"
  | "tethers"
> {
  /** Each side's place in `LIVERIES`. */
  readonly liveries: ReadonlyMap<string, number>;
  /** In the order of play. */
  readonly units: readonly UnitView[];
  readonly zones: readonly (Zone & { readonly onMap: AreaTemplate })[];
  /** The two hulls of each grapple, in 5 ft cells. */
  readonly grapples: readonly (readonly [Hull & Pick<Unit, "altitude">, Hull])[];
}

/** Someone whom a change of scale has stopped tracking stays in the order until their turn is over. */
function isInOrder(scene: Scene, unit: Unit): boolean {
  return unit.id === scene.battle.active || isTracked(scene, unit);
}

/** Whether an unchanged unit's view is still right after the changes in the units around it. */
function isStillValid(scene: Scene, unit: Unit, view: UnitView): boolean {
  const { peopled, token } = view.look;
  if (view.actor !== isInOrder(scene, unit) || view.initiative !== initiativeOf(scene, unit)) return false;
  if (!unit.aboard && !token) return peopled === hasPeopleOnDeck(scene.battle, unit);
  if (!isSameDrawnPosition(view, drawnPositionOf(scene.battle, unit))) return false;
  return peopled === hasPeopleOnDeck(scene.battle, unit) && (!token || token.initials === initialsIn(scene, unit));
}

export function unitView(scene: Scene, unit: Unit, livery: number | null): UnitView {
  const book = bookOf(scene, unit);
  const { id, name, side, hp, speed, lastRound, hidden, stance, squadron } = unit;
  const condition = (["disabled", "surrendered", "fled", "fleeing", "grappled"] as const).find((each) =>
    hasCondition(unit, each),
  );
  return {
    ...hullOf(unit),
    id,
    name,
    side,
    hp,
    speed,
    initiative: initiativeOf(scene, unit),
    lastRound,
    hidden,
    stance,
    squadron,
    look: lookOf(scene, unit, livery),
    maxHp: book.maxHp(unit, scene.battle.settings),
    actor: isInOrder(scene, unit),
    creature: book.creature !== null,
    aboard: unit.aboard,
    ...drawnPositionOf(scene.battle, unit),
    hirelings: book.ship && scene.battle.grapples.some(({ by, on }) => by === id || on === id) ? unit.crew : null,
    toppled: hasCondition(unit, "toppled"),
    fires: unit.fires ?? [],
    inPlay: takesTurns(scene, unit),
    sitsOut: book.turns !== null && reasonToSitOut(scene, unit) !== null,
    beaten: isBeaten(unit),
    sinking: hasCondition(unit, "sinking"),
    gone: isGone(unit),
    badges: [
      ...(unit.fires?.length ? ["On fire"] : []),
      ...(actionRulesOf(scene)?.hazards.badges(scene, unit) ?? []),
      ...book.badges(scene, unit),
      ...crewBadges(scene.battle, unit),
      ...(condition && !isGone(unit) ? [conditionInWords(unit, condition)] : []),
      ...(hidden ? ["Hidden"] : []),
    ],
  };
}

/** A unit that has not changed keeps its view, so that the screen redraws only what an order touched. */
const viewCache = new WeakMap<Unit, Pick<Battle, "chart" | "wind" | "settings" | "grapples"> & { view: UnitView }>();

function grappleLines(scene: Scene): BattleView["grapples"] {
  return scene.battle.grapples.flatMap(({ by, on }) => {
    const [a, b] = [unitIn(scene.battle, by), unitIn(scene.battle, on)];
    return a && b ? [[{ ...exactHull(scene, a), altitude: a.altitude }, exactHull(scene, b)] as const] : [];
  });
}

const indexCache = new WeakMap<BattleView, ReadonlyMap<string, UnitView>>();

export function unitViewIn(battle: BattleView, id: string | null | undefined): UnitView | undefined {
  if (!id) return undefined;
  let index = indexCache.get(battle);
  if (!index) indexCache.set(battle, (index = new Map(battle.units.map((unit) => [unit.id, unit]))));
  return index.get(id);
}

export function battleView(scene: Scene): BattleView {
  const { battle } = scene;
  const { name, brief, chart, wind, settings, phase, round, active, outcome, grapples } = battle;
  const liveries = liveriesOf(battle);
  const units = orderOfPlay(scene).map((unit) => {
    const livery = liveries.get(unit.side ?? "") ?? null;
    const last = viewCache.get(unit);
    const sameSurroundings =
      last?.chart === chart && last.wind === wind && last.settings === settings && last.grapples === grapples;
    if (sameSurroundings && last.view.look.livery === livery && isStillValid(scene, unit, last.view)) return last.view;
    const view = unitView(scene, unit, livery);
    viewCache.set(unit, { chart, wind, settings, grapples, view });
    return view;
  });
  const goals = battle.goals.map((goal) => (goal.reach ? { ...goal, reach: toCurrentScale(chart, goal.reach) } : goal));
  const zones = battle.zones.map((zone) => ({ ...zone, onMap: templateOf(scene, zone) }));
  return {
    name,
    brief,
    chart,
    wind,
    settings,
    goals,
    phase,
    round,
    active,
    outcome,
    liveries,
    units,
    zones,
    secrets: battle.secrets,
    fog: battle.fog,
    tethers: battle.tethers,
    grapples: grappleLines(scene),
  };
}
