import type { Action, ActionResult, Spell } from "../../battle/action.ts";
import type { ActionSave, Effect } from "../../battle/effect.ts";
import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import type { DamageType, Design, Unit } from "../../battle/unit.ts";
import type { DiceTerm } from "../../dice/damage-notation.ts";
import { dice, type Dice, formatDice, MAX_DICE } from "../../dice/notation.ts";
import { MAX_AREA_FEET } from "../../grid/area-template.ts";
import { damageTerms } from "../effects/amounts.ts";
import { upkeepOf } from "../effects/bearing.ts";
import type { OrderOf } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { joinWithOr } from "../words.ts";
import { type KnownAction, named } from "./known-actions.ts";
import { lowestSlot } from "./resources.ts";

/** An action with its option chosen, and with its user's figures and its slot worked into it. */
export interface ReadyAction {
  readonly known: KnownAction;
  readonly action: Action;
  /** The level at which a spell is cast. */
  readonly level?: number | undefined;
  readonly option?: string | undefined;
  /** It is a later use of an action that is still going on. */
  readonly isAgain: boolean;
}

const CANTRIP_LEVELS = [5, 11, 17];
/** For a caster whose figures are not given. */
const PLAIN_CASTING = { dc: 10, attack: 2, modifier: 0, level: 1 };

type Term = DiceTerm<DamageType>;

function written(terms: readonly Term[]): string {
  const bounded = ({ count, sides, bonus }: Dice): Dice =>
    dice(Math.min(count, MAX_DICE), sides, count ? bonus : Math.max(0, bonus));
  return terms.map(({ amount, type }) => `${formatDice(bounded(amount))}${type ? ` ${type}` : ""}`).join(" + ");
}

/** Adds to the roll of the same type, or to the first. */
export function plusDice(text: string, more: string | number | undefined, times: number = 1): string {
  if (!more || times === 0) return text;
  const terms = [...damageTerms(text)];
  const added: readonly Term[] =
    typeof more === "number" ? [{ amount: dice(0, 1, more), type: null }] : damageTerms(more);
  for (const { amount, type } of added) {
    const place = type ? terms.findIndex((term) => term.type === type) : 0;
    const term = terms[place];
    if (!term) continue;
    const { count, sides, bonus } = term.amount;
    const sum = dice(count + times * amount.count, amount.count ? amount.sides : sides, bonus + times * amount.bonus);
    terms[place] = { ...term, amount: sum };
  }
  return written(terms);
}

function withCantripGrowth(action: Action, { scales }: Spell, casterLevel: number): Action {
  const times = 1 + CANTRIP_LEVELS.filter((level) => casterLevel >= level).length;
  if (scales === "darts") return { ...action, darts: (action.darts ?? 1) * times };
  if (scales !== "damage" || !action.damage) return action;
  const terms = damageTerms(action.damage).map(({ amount, type }) => ({
    amount: { ...amount, count: amount.count * times },
    type,
  }));
  return { ...action, damage: written(terms) };
}

function withHigherSlot(action: Action, least: number, level: number): Action {
  const { upcast } = action;
  const steps = Math.floor((Math.min(level, upcast?.upTo ?? level) - least) / (upcast?.every ?? 1));
  if (!upcast || steps <= 0) return action;
  const { damage, heal, tempHp, hpPool, area, effect, selfEffect } = action;
  const raised = (given: Effect): Effect => {
    const { eachTurn, damageBonus, maxHpBonus } = given;
    return {
      ...given,
      ...(eachTurn?.damage && { eachTurn: { ...eachTurn, damage: plusDice(eachTurn.damage, upcast.damage, steps) } }),
      ...(damageBonus && { damageBonus: plusDice(damageBonus, upcast.damage, steps) }),
      ...(maxHpBonus && { maxHpBonus: maxHpBonus + steps * (upcast.maxHpBonus ?? 0) }),
    };
  };
  return {
    ...action,
    ...(damage && { damage: plusDice(damage, upcast.damage, steps) }),
    ...(heal && { heal: plusDice(heal, upcast.heal, steps) }),
    ...(tempHp && { tempHp: plusDice(tempHp, upcast.tempHp, steps) }),
    ...(hpPool && { hpPool: plusDice(hpPool, upcast.hpPool, steps) }),
    ...(upcast.targets && { targets: (action.targets ?? 1) + steps * upcast.targets }),
    ...(upcast.darts && { darts: (action.darts ?? 1) + steps * upcast.darts }),
    ...(area && upcast.feet && { area: { ...area, feet: Math.min(MAX_AREA_FEET, area.feet + steps * upcast.feet) } }),
    ...(effect && { effect: raised(effect) }),
    ...(selfEffect && { selfEffect: raised(selfEffect) }),
  };
}

function withCasterFigures(action: Action, unit: Unit): Action {
  const {
    dc = PLAIN_CASTING.dc,
    attack = PLAIN_CASTING.attack,
    modifier = PLAIN_CASTING.modifier,
  } = unit.design.abilities?.spellcasting ?? {};
  const withDc = (save: ActionSave): ActionSave => ({ ...save, dc: save.dc ?? dc });
  const filled = (effect: Effect, save: ActionSave | undefined): Effect => {
    const { repeatSave, eachTurn, escapeDc, ward } = effect;
    const ability = repeatSave?.ability ?? save?.ability;
    return {
      ...effect,
      ...(repeatSave && ability && { repeatSave: { ...repeatSave, ability, dc: repeatSave.dc ?? save?.dc ?? dc } }),
      ...(ward && { ward: withDc(ward) }),
      ...(escapeDc === "spell" && { escapeDc: dc }),
      ...(eachTurn && {
        eachTurn: {
          ...eachTurn,
          ...(eachTurn.save && { save: withDc(eachTurn.save) }),
          ...(eachTurn.tempHp && eachTurn.addModifier && { tempHp: plusDice(eachTurn.tempHp, modifier) }),
        },
      }),
    };
  };
  const result = ({ addModifier, damage, heal, tempHp, effect }: ActionResult, save?: ActionSave): ActionResult => ({
    ...(addModifier && damage && { damage: plusDice(damage, modifier) }),
    ...(addModifier && heal && { heal: plusDice(heal, modifier) }),
    ...(addModifier && tempHp && { tempHp: plusDice(tempHp, modifier) }),
    ...(effect && { effect: filled(effect, save) }),
  });
  const { save, onHit, selfEffect, outcomes } = action;
  return {
    ...action,
    ...result(action, save ?? onHit?.save),
    ...(action.attack === "spell" && { attack, magical: true }),
    ...(save && { save: withDc(save) }),
    ...(onHit && { onHit: { ...onHit, ...result(onHit, onHit.save), save: withDc(onHit.save) } }),
    ...(selfEffect && { selfEffect: filled(selfEffect, save) }),
    ...(outcomes && {
      outcomes: outcomes.map((each) => ({
        ...each,
        ...result(each, each.save ?? save),
        ...(each.save && { save: withDc(each.save) }),
      })),
    }),
  };
}

function withoutSpellKeys({
  level: _level,
  school: _school,
  ritual: _ritual,
  wordless: _wordless,
  higher: _higher,
  scales: _scales,
  ...action
}: Spell): Action {
  return { ...action, magical: true };
}

/** What sets one use of an action apart from another. */
interface Variant {
  readonly option: NonNullable<Action["options"]>[number] | undefined;
  readonly level: number | undefined;
  readonly isAgain: boolean;
}

function chosenAction({ spell, action: own }: KnownAction, { option, isAgain }: Omit<Variant, "level">): Action {
  const { options: _options, again, ...base } = spell ? withoutSpellKeys(spell) : own;
  const action: Action = { ...base, ...option, ...(isAgain && again), name: base.name };
  return action.dismisses ? { name: action.name, cost: action.cost, dismisses: true } : action;
}

function workedOut(unit: Unit, known: KnownAction, variant: Variant): ReadyAction {
  const { spell } = known;
  const { option, level, isAgain } = variant;
  let action = chosenAction(known, variant);
  const least = spell?.level ?? action.slot;
  if (least !== undefined && level !== undefined) {
    const casterLevel = unit.design.abilities?.spellcasting?.level ?? PLAIN_CASTING.level;
    for (const { level: from, ...keys } of spell?.higher ?? []) if (level >= from) action = { ...action, ...keys };
    action = withHigherSlot(spell ? withCantripGrowth(action, spell, casterLevel) : action, least, level);
  }
  return { known, action: withCasterFigures(action, unit), level, option: option?.name, isAgain };
}

/** The computer asks for the same few variants for every target in every turn. */
const variantsOf = memoizeByObject<Design, (known: KnownAction) => Map<string, ReadyAction>>(() =>
  memoizeByObject(() => new Map()),
);

/** With no `level`, a spell takes the lowest slot that is left, and one that is still going on is used again. */
export function readyAction(
  unit: Unit,
  known: KnownAction,
  { option: picked, level: slotLevel, with: riders }: Pick<OrderOf<"use">, "option" | "level" | "with"> = {},
): ReadyAction | Refusal {
  const { spell, innate } = known;
  // With a weapon, a level is that of a rider's slot.
  const chosenLevel = riders?.length && !spell ? undefined : slotLevel;
  const { name, options, again } = spell ?? known.action;
  const upkeep = again && chosenLevel === undefined ? upkeepOf(unit, name) : undefined;
  const isAgain = !!upkeep;
  const wanted = picked ?? upkeep?.option;
  const option = wanted === undefined ? options?.[0] : named(options, wanted);
  if (wanted !== undefined && !option)
    return refuse(options ? `${name} is ${joinWithOr(options.map((each) => each.name))}.` : `${name} has no options.`);
  const least = spell?.level ?? (option || isAgain ? chosenAction(known, { option, isAgain }) : known.action).slot;
  const fixedLevel = spell && (innate || spell.level === 0) ? (innate?.level ?? spell.level) : undefined;
  if (chosenLevel !== undefined && (least === undefined || (fixedLevel ?? chosenLevel) !== chosenLevel))
    return refuse(`${name} takes no spell slot.`);
  let level: number | undefined;
  if (least !== undefined) {
    level = upkeep?.level ?? fixedLevel ?? chosenLevel ?? lowestSlot(unit, least) ?? least;
    if (level < least) return refuse(`${name} needs a slot of level ${least} or higher.`);
  }
  const variants = variantsOf(unit.design)(known);
  const key = `${level} ${isAgain} ${option?.name}`;
  let ready = variants.get(key);
  if (!ready) variants.set(key, (ready = workedOut(unit, known, { option, level, isAgain })));
  return ready;
}
