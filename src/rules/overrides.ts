import { type Settings, unitIn } from "../battle/battle.ts";
import { has, isGone, type Unit } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import { type Pose, poseOf } from "../grid/hull.ts";
import { clamp } from "../grid/rect.ts";
import { half, harm, rollDamage } from "./damage.ts";
import { muster } from "./muster.ts";
import type { DamageRoll, Override, Placing } from "./orders.ts";
import type { Play } from "./play.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { bookOf, type SaveDemand } from "./rulebook.ts";
import { rescaledHp, traitsOf, traitValue, type TraitValue, type TraitValues, withTraits } from "./traits.ts";
import { isActor, moveInOrder, placeByInitiative, withInitiative } from "./turn-order.ts";
import { allOf, capitalised } from "./words.ts";

export const MOST_UNITS = 20_000;
/** No position is farther from the origin than this many cells. */
export const FARTHEST = 1_000_000;

function log(play: Play, unit: Unit, text: string, working: readonly string[] = []): null {
  play.note({ tone: "gm", id: unit.id, text, working });
  return null;
}

function settle(play: Play, unit: Unit): void {
  bookOf(play, unit).settle(play, play.latest(unit), false);
}

function joinOrder(play: Play, unit: Unit): string[] {
  if (play.battle.phase === "set-up" || !isActor(play, unit)) return [];
  const { unit: ranked, working } = withInitiative(play, play.latest(unit));
  play.change(unit, { initiative: ranked.initiative });
  moveInOrder(play, unit, placeByInitiative(play, ranked));
  return working;
}

export function add(play: Play, placing: Placing): Refusal | null {
  if (play.battle.units.length >= MOST_UNITS) return refuse(`A battle holds at most ${MOST_UNITS} units.`);
  if (unitIn(play.battle, placing.id)) return refuse(`There is already a unit "${placing.id}".`);
  const unit = muster(play, placing);
  if (isRefusal(unit)) return unit;
  play.emit({ was: "added", unit, index: play.battle.units.length });
  log(play, unit, `${unit.name} is added.`, joinOrder(play, unit));
  const { units, active, round } = play.battle;
  const place = (id: string | null): number => units.findIndex((each) => each.id === id);
  // Its place in this round has gone by.
  if (place(unit.id) < place(active)) play.change(unit, { lastRound: round });
  settle(play, unit);
  return null;
}

function put(play: Play, unit: Unit, pose: Pose): Refusal | null {
  if (pose.x === unit.x && pose.y === unit.y && pose.facing === unit.facing) return refuse("It is already there.");
  play.change(unit, { ...poseOf(pose), contacts: [] });
  const deed = pose.facing === unit.facing ? "moves" : "turns";
  return log(play, unit, `The GM ${deed} ${unit.name}${deed === "turns" ? ` to face ${pose.facing}` : ""}.`);
}

function spoken(value: TraitValue, blank: string | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? blank);
}

function edit(play: Play, unit: Unit, values: TraitValues): Refusal | null {
  const edited = withTraits(play, unit, values);
  if (isRefusal(edited)) return edited;
  play.change(
    unit,
    Object.fromEntries(Object.entries(edited).filter(([key, value]) => value !== Reflect.get(unit, key))),
  );
  const changes = traitsOf(play, edited)
    .filter(({ key }) => key in values)
    .map(({ key, label, blank }) => `${label.toLowerCase()} to ${spoken(traitValue(edited, key), blank)}`);
  log(play, unit, `The GM sets ${unit.name}'s ${allOf(changes)}.`, "initiative" in values ? joinOrder(play, unit) : []);
  settle(play, unit);
  return null;
}

function deal(play: Play, unit: Unit, { amount, type, siege }: DamageRoll, saved: boolean): [number, string] {
  const roll = rollDamage(play, amount, `Damage to ${unit.name}`);
  const dealt = saved ? half(roll.total) : roll.total;
  const effect = harm(play, unit, { amount: dealt, type, siege });
  return [effect.amount, `${roll.working} ${type}${saved ? `, halved to ${dealt}` : ""}${effect.working}`];
}

function damage(play: Play, unit: Unit, roll: DamageRoll): Refusal | null {
  if (isGone(unit)) return refuse(`${unit.name} is already gone.`);
  if (unit.hp === null) return refuse(`${unit.name} has no hit points.`);
  play.report(() => {
    const [amount, working] = deal(play, unit, roll, false);
    return { tone: "gm", id: unit.id, text: `${unit.name} takes ${amount || "no"} damage.`, working: [working] };
  });
  return null;
}

function heal(play: Play, unit: Unit, amount: Dice): Refusal | null {
  const most = bookOf(play, unit).maxHp(unit, play.battle.settings);
  if (unit.hp === null || most === null) return refuse(`${unit.name} has no hit points.`);
  if (has(unit, "destroyed"))
    return refuse(`${unit.name} is destroyed and cannot be repaired. Edit its hit points to overrule that.`);
  if (unit.hp >= most) return refuse(`${unit.name} is undamaged.`);
  const roll = rollDamage(play, amount, `Repairs to ${unit.name}`);
  const to = Math.min(most, unit.hp + roll.total);
  play.emit({ was: "damaged", id: unit.id, from: unit.hp, to });
  log(play, unit, `${unit.name} regains ${to - unit.hp} hit points.`, [`${roll.working}: ${unit.hp} to ${to}.`]);
  settle(play, unit);
  return null;
}

function save(play: Play, unit: Unit, demand: SaveDemand, roll: DamageRoll | undefined): Refusal | null {
  if (isGone(unit)) return refuse(`${unit.name} is already gone.`);
  play.report(() => {
    const { passed, working } = bookOf(play, unit).saves(play, unit, demand).roll(play);
    const [amount, effect] = roll ? deal(play, unit, roll, passed) : [];
    const result = `${unit.name} ${passed ? "makes" : "fails"} a DC ${demand.dc} ${capitalised(demand.ability)} save`;
    const text = effect ? `${result} and takes ${amount || "no"} damage.` : `${result}.`;
    return { tone: "gm", id: unit.id, text, working: effect ? [...working, effect] : working };
  });
  return null;
}

function check(play: Play, unit: Unit, dc: number): Refusal | null {
  const { turns } = bookOf(play, unit);
  if (!turns) return refuse(`Nobody drives ${unit.name}.`);
  const { passed, working } = turns.handles(play, unit, dc).roll(play);
  return log(play, unit, `${unit.name}'s driver ${passed ? "makes" : "fails"} a DC ${dc} check.`, working);
}

/** `to` counts the units that take turns, from 0. */
function reorder(play: Play, unit: Unit, to: number): Refusal | null {
  if (play.battle.phase === "set-up") return refuse("Roll initiative first.");
  const actors = play.battle.units.filter((each) => isActor(play, each));
  const displaced = actors[clamp(to, 0, actors.length - 1)];
  if (!displaced || displaced === unit || !actors.includes(unit)) return refuse("It is already there.");
  moveInOrder(play, unit, play.battle.units.indexOf(displaced));
  // Sharing its neighbour's number keeps the list sorted for whoever joins later.
  play.change(unit, { initiative: displaced.initiative });
  const side = actors.indexOf(displaced) < actors.indexOf(unit) ? "before" : "after";
  return log(play, unit, `${unit.name} now goes ${side} ${displaced.name}.`);
}

export function override(play: Play, unit: Unit, order: Override): Refusal | null {
  switch (order.do) {
    case "remove":
      play.emit({ was: "removed", id: unit.id });
      return log(play, unit, `${unit.name} is removed.`);
    case "place":
      return put(play, unit, order.pose);
    case "edit":
      return edit(play, unit, order.traits);
    case "damage":
      return damage(play, unit, order);
    case "heal":
      return heal(play, unit, order.amount);
    case "save":
      return save(play, unit, order, order.damage);
    case "check":
      return check(play, unit, order.dc);
    case "reorder":
      return reorder(play, unit, order.to);
  }
}

function settingInWords(settings: Partial<Settings>): string[] {
  const { hullPoints, diagonals, steadyDrift, driverCheck } = settings;
  return [
    hullPoints && `Ships have ${hullPoints} hit points.`,
    diagonals && `Diagonals count ${diagonals === "equal" ? "5-5-5" : "5-10-5"}.`,
    steadyDrift !== undefined && `Drift ${steadyDrift ? "is steady" : "builds up"}.`,
    driverCheck !== undefined && `Drivers make ${driverCheck ? `a DC ${driverCheck}` : "no"} check before a save.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function changeSettings(play: Play, changes: Partial<Settings>): null {
  const before = play.battle.settings;
  play.rule({ settings: { ...before, ...changes } });
  play.note({ tone: "gm", text: settingInWords(changes).join(" ") });
  for (const unit of play.battle.units) {
    const hp = rescaledHp(play, unit, before, unit);
    if (hp === unit.hp) continue;
    play.change(unit, { hp });
    settle(play, unit);
  }
  return null;
}
