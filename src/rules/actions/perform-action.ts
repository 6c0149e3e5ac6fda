import type { Action } from "../../battle/action.ts";
import { unitIn } from "../../battle/battle.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import { dice } from "../../dice/notation.ts";
import { endLapsedAreas, sweepArea } from "../areas/ending-areas.ts";
import { breakWave } from "../areas/moving-water.ts";
import { rollD20 } from "../combat/d20.ts";
import { unitTarget } from "../combat/targets.ts";
import { walk } from "../creatures/walk.ts";
import { bearersIn, hasFlag, upkeepOf } from "../effects/bearing.ts";
import { checkOf } from "../effects/roll-modifiers.ts";
import { addEffect, breakEffects, endConcentration, endEffects, setEffects } from "../effects/set-effects.ts";
import { countBlast } from "../magic/blasts.ts";
import { noteWardedOff, passesWard } from "../magic/wards.ts";
import { performDuty } from "../officers/perform-duty.ts";
import { isRefusal } from "../refusal.ts";
import { bookOf, type CheckRoll, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { reveal } from "../weather/sighting.ts";
import { type ActionReport, blankReport, logAction } from "./action-log.ts";
import { hasResult, leftToGm } from "./automation.ts";
import { setDown } from "./displacement.ts";
import { leaveArea } from "./lasting-areas.ts";
import { type ActionPlan, planAction } from "./plan-action.ts";
import { isHarmful, strikeOn } from "./reach.ts";
import { isCountered, reactionsTo } from "./reactions.ts";
import { strikeArea } from "./resolve-area.ts";
import { damageRoller, playStrike } from "./resolve-strike.ts";
import { isWilling } from "./resources.ts";
import { activate } from "./results.ts";

const SLOWED_CASTING_DELAYS_ON = 11;

const TARGET_KEYS = [
  "attack",
  "save",
  "damage",
  "heal",
  "tempHp",
  "effect",
  "push",
  "cures",
  "stabilises",
  "revives",
  "kills",
  "drops",
  "dispels",
  "onHit",
  "repairs",
  "outcomes",
] as const satisfies (keyof Action)[];

function touchesTargets(action: Action): boolean {
  return TARGET_KEYS.some((key) => action[key] !== undefined) || !!(action.check?.dc ?? action.check?.against);
}

/** "Fireball at level 4", "Command (Flee)" */
export function actionInWords({ action, known, level, option }: ActionPlan): string {
  return `${action.name}${option ? ` (${option})` : ""}${level !== known.spell?.level ? ` at level ${level}` : ""}`;
}

/** A second casting takes the place of the first. */
function beginUpkeep(tx: Transaction, plan: ActionPlan): void {
  const { user, action, known, option } = plan;
  if (action.concentration) endConcentration(tx, user);
  endLapsedAreas(tx);
  const { again } = known.action;
  const goesOn = action.area?.lasts ?? (action.rounds || !again?.dismisses ? again : undefined);
  if (!action.concentration && !goesOn) return;
  const endsWithEffects = !goesOn && !!(action.effect ?? action.selfEffect ?? action.onHit?.effect);
  const earlier = upkeepOf(tx.latest(user), action.name);
  endEffects(tx, user, (each) => each === earlier);
  const upkeep = activate(tx, plan, {}, user);
  addEffect(tx, user, {
    ...upkeep,
    ...(action.area?.outlastsTurn && upkeep.ends && { ends: { ...upkeep.ends, at: "end" } }),
    role: "upkeep",
    ...(endsWithEffects && { endsWithEffects }),
    ...(option && { option }),
  });
}

/** A later use that moves a mark, or turns an area into another, ends what the earlier use had done. */
function renewUpkeep(tx: Transaction, { user, action, option }: ActionPlan): void {
  const { effects = [] } = tx.latest(user);
  const upkeep = upkeepOf(tx.latest(user), action.name);
  if (action.dismisses) {
    endEffects(tx, user, (each) => each.by === user.id && each.action === action.name, true);
    return;
  }
  const hasChanged = !!action.area && option !== upkeep?.option;
  if (upkeep && hasChanged) setEffects(tx, user, effects.with(effects.indexOf(upkeep), { ...upkeep, option }));
  for (const bearer of hasChanged || action.movesOn ? bearersIn(tx) : [])
    endEffects(tx, bearer, (each) => !each.role && each.by === user.id && each.action === action.name, true);
}

/** What the rules cannot play leaves its name, for as long as it lasts, on its targets or else on its user. */
function leaveMarkers(tx: Transaction, plan: ActionPlan): void {
  const { user, action, strikes } = plan;
  if (action.effect ?? action.selfEffect ?? action.area?.lasts) return;
  if (hasResult(action) || action.check) return;
  const marker = action.rounds ? {} : ({ until: "user's turn starts" } as const);
  const bearers = strikes.length > 0 ? strikes.map(({ target }) => target.unit) : [user];
  for (const bearer of bearers)
    if (!upkeepOf(tx.latest(bearer), action.name)) addEffect(tx, bearer, activate(tx, plan, marker, bearer));
}

function tryEscape(tx: Transaction, { user }: ActionPlan, held: ActiveEffect, check: CheckRoll): void {
  const { passed, working } = check.roll(tx);
  tx.log({
    tone: "helm",
    id: user.id,
    text: `${user.name} ${passed ? "breaks" : "fails to break"} free of ${held.name}.`,
    working,
  });
  breakEffects(tx, user, "checks");
  if (passed) endEffects(tx, user, ({ name, by }) => name === held.name && by === held.by);
}

function offerRebuke(tx: Transaction, hurtId: string, attackerId: string): void {
  const hurt = unitIn(tx.battle, hurtId);
  if (!hurt || hurtId === attackerId) return;
  for (const { action } of reactionsTo(tx, hurt, ["damaged"])) {
    const user = tx.latest(hurt);
    const plan = planAction(tx, user, { do: "use", unit: hurtId, action: action.name, targets: [attackerId] });
    if (
      isRefusal(plan) ||
      !isWilling(tx, user, `${user.name} is hurt. Does ${user.name} use ${action.name}?`, action.name)
    )
      continue;
    tx.changeUnit(user, plan.cost);
    performAction(tx, plan);
  }
}

function reachArea(tx: Transaction, plan: ActionPlan, area: NonNullable<ActionPlan["area"]>): ActionReport {
  const { altitude: _, ...template } = area.template;
  tx.emit({ was: "burst", template, type: area.contents?.strike.damage?.type ?? null });
  const working = sweepArea(tx, plan, area.template);
  if (plan.action.area?.lasts) leaveArea(tx, plan, area);
  if (plan.action.area?.wave) breakWave(tx, area.template);
  if (plan.action.blasts && area.contents) countBlast(tx, plan, area.contents);
  const strikes = area.contents && touchesTargets(plan.action) && !plan.action.dispels;
  return strikes ? strikeArea(tx, plan, area.contents) : { strikes: [], working };
}

function reachTargets(tx: Transaction, plan: ActionPlan): ActionReport {
  const { user, action, area, weapon, riders } = plan;
  if (area) return reachArea(tx, plan, area);
  if (plan.companion) return { strikes: [blankReport(unitTarget(tx, plan.companion.unit))] };
  if (weapon) leaveArea(tx, plan, { template: weapon.template, spares: undefined });
  if (weapon && !weapon.arrives)
    tx.log({ tone: "helm", id: user.id, text: `${user.name}'s ${action.name} flies nearer.` });
  const rollDamage = damageRoller(tx, action, user);
  const strikes = plan.strikes.flatMap((planned, index) => {
    const { target } = planned;
    if (!touchesTargets(action)) return blankReport(target);
    // Darts with no attack roll strike together, so none of them finds its target already down.
    if (action.darts && action.damage && !planned.attack && target.unit.hp && tx.latest(target.unit).hp === 0)
      return [];
    // The first ray may have used up an advantage, so each later one is aimed afresh.
    const fresh =
      index > 0 && planned.attack ? strikeOn(tx, tx.latest(user), plan, plan.order, target.unit.id) : planned;
    return playStrike(tx, plan, isRefusal(fresh) ? planned : fresh, rollDamage, riders);
  });
  return { strikes };
}

function affectUser(tx: Transaction, plan: ActionPlan): void {
  const { user, action, destination, companion } = plan;
  if (action.selfEffect) addEffect(tx, user, activate(tx, plan, action.selfEffect, user));
  if (destination) setDown(tx, user, destination);
  if (companion) setDown(tx, companion.unit, companion.to);
  if (plan.walkEnd) walk(tx, tx.latest(user), plan.walkEnd);
  const { creature } = bookOf(tx, user);
  if (!creature || tx.battle.active !== user.id) return;
  const rules = turnRulesOf(tx, user);
  const feet = (action.move ?? 0) + (action.dashes ? rules.fullSpeed(tx, tx.latest(user), user.facing) : 0);
  if (feet > 0) tx.changeUnit(user, creature.gainMovement(tx.latest(user), feet));
  const surge = action.extraAction && rules.plan(tx, tx.latest(user), { do: "surge", unit: user.id });
  if (surge && !isRefusal(surge)) tx.changeUnit(user, surge.changes);
}

/** Whether a slowed caster's spell is put off until its next turn. It keeps the slot until then. */
function isDelayed(tx: Transaction, { user, action, cost }: ActionPlan): boolean {
  const name = `Casting ${action.name}`;
  if ((action.cost ?? "action") !== "action" || !hasFlag(user, "slowed")) return false;
  if (endEffects(tx, user, (each) => each.name === name, true)) return false;
  const { total } = tx.roll({ purpose: `${user.name}'s slowed casting`, dice: dice(1, 20), by: user.id });
  if (total < SLOWED_CASTING_DELAYS_ON) return false;
  if (cost.spent) tx.changeUnit(user, { spent: user.spent ?? {} });
  addEffect(tx, user, activate(tx, { user, action: { name } }, { until: "user's turn ends" }, user));
  const text = `${user.name} is slowed, and needs the next turn's action to finish ${action.name}.`;
  tx.log({ tone: "gunnery", id: user.id, text, working: [`1d20 = ${total}.`] });
  return true;
}

/** Leaves out the targets whose wards turn the user away. If that is all of them, it may choose again for nothing. */
function pastWards(tx: Transaction, plan: ActionPlan): ActionPlan | null {
  const { user, action, strikes, cost } = plan;
  const targets = isHarmful(action) ? [...new Set(strikes.map(({ target }) => target.unit))] : [];
  const warded = targets.filter((target) => !passesWard(tx, user, target));
  const isSpent = warded.length === 0 || warded.length < targets.length;
  if (!isSpent && tx.battle.active === user.id)
    tx.changeUnit(user, {
      spent: user.spent ?? {},
      thisTurn: user.thisTurn ?? [],
      ...(cost.state && { state: user.state }),
    });
  noteWardedOff(tx, user, warded);
  return isSpent ? { ...plan, strikes: strikes.filter(({ target }) => !warded.includes(target.unit)) } : null;
}

function play(tx: Transaction, plan: ActionPlan): ActionReport {
  const { user, action, known, isAgain } = plan;
  // Words of power carry over water, and a breath or a blast is seen by all.
  if ((known.spell && !isAgain) || (action.area && action.damage)) reveal(tx, user);
  if (known.spell && !isAgain) {
    breakEffects(tx, user, "casts");
    if (isCountered(tx, user, plan)) return { strikes: [] };
  }
  if (isHarmful(action)) breakEffects(tx, user, "harms");
  if (user.hidden && (action.attack !== undefined || action.damage)) tx.changeUnit(user, { hidden: false });
  if (isAgain) renewUpkeep(tx, plan);
  else beginUpkeep(tx, plan);
  const check = action.check && !touchesTargets(action) && checkOf(tx, user, action.check.skill);
  const rolled = check && rollD20(tx, check, check.name);
  if (check) breakEffects(tx, user, "checks");
  const report = reachTargets(tx, plan);
  affectUser(tx, plan);
  if (!action.dismisses) leaveMarkers(tx, plan);
  return rolled ? { ...report, total: rolled.total, working: [`${rolled.sum}.`] } : report;
}

/** Plays an action that has been paid for. */
export function performAction(tx: Transaction, given: ActionPlan): void {
  const { user, action, known, isAgain, escape } = given;
  if (given.duty) return performDuty(tx, given.duty);
  if (known.escapes && escape) return tryEscape(tx, given, known.escapes, escape);
  const isCasting = known.spell && !isAgain;
  const plan = isCasting && isDelayed(tx, given) ? null : pastWards(tx, given);
  if (!plan) return;
  const gm = leftToGm(action);
  const ruling = gm.length > 0 ? `Left to the GM: ${gm.join(" ")}` : undefined;
  const verb = action.dismisses ? "ends" : isCasting ? "casts" : "uses";
  const report = logAction(tx, { user, name: actionInWords(plan), verb, ruling }, () => play(tx, plan));
  for (const id of new Set(report.strikes.flatMap(({ target, dealt }) => (dealt ? target.unit.id : []))))
    offerRebuke(tx, id, user.id);
}
