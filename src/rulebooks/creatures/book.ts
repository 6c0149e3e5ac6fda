import { unitWithChanges } from "../../battle/apply.ts";
import { isLand } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { ABILITIES, type Battery, hasCondition, SIZES, spanOf, STANDARD_CONDITIONS } from "../../battle/unit.ts";
import { dice, parseDice } from "../../dice/notation.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { half } from "../../rules/combat/damage.ts";
import { MAX_REACH_FEET } from "../../rules/creatures/opportunity-attacks.ts";
import { collisionBySize } from "../../rules/movement/collision-rules.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Trait } from "../../rules/types/trait.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import { stateAfterAction } from "./actions.ts";
import { fireRefusal, opportunityAttack, reach } from "./attacks.ts";
import { attackBattery, CATALOGUE } from "./catalogue.ts";
import { attackRollAgainst, savingThrow, updateConditions } from "./conditions.ts";
import { helmChoices, plan, toggles } from "./orders.ts";
import { type Creature, designSchema, MAX_SPEED, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";

const MIN_CREW_SCORE = 6;
const RECHARGES_ON = 5;
const TURN_START_STATE = { actions: 1, extra: 0, attacking: false, stance: null, reaction: true } as const;

const CHARACTER_TRAITS: readonly Trait[] = [
  { key: "size", label: "Size", kind: "choice", choices: SIZES },
  { key: "attackBonus", label: "To hit", kind: "count", least: -10, most: 30 },
  { key: "attacks", label: "Attacks a turn", kind: "count", least: 1, most: 10 },
  { key: "melee", label: "Melee damage", kind: "dice", blank: "none" },
  { key: "reach", label: "Reach", kind: "count", least: FEET_STEP, most: MAX_REACH_FEET, step: FEET_STEP },
  { key: "ranged", label: "Ranged damage", kind: "dice", blank: "none" },
  { key: "range", label: "Normal range", kind: "count", least: FEET_STEP, most: 600, step: FEET_STEP },

  { key: "swims", label: "Swim speed", kind: "flag" },
  { key: "boatmanship", label: "Boatmanship", kind: "flag" },
];

function traits({ design, state }: Creature): Trait[] {
  return [
    {
      key: "hp",
      label: "Hit points",
      kind: "count",
      least: 0,
      most: state.maxHp,
      implies: design.monster ? undefined : "maxHp",
    },
    { key: "maxHp", label: "Most hit points", kind: "count", least: 1, most: 100_000 },
    { key: "ac", label: "AC", kind: "count", least: 0, most: 40 },
    { key: "speed", label: "Speed", kind: "count", least: 0, most: MAX_SPEED, step: FEET_STEP },
    ...(design.monster ? [] : CHARACTER_TRAITS),
    { key: "notable", label: "Notable", kind: "flag" },
    ...ABILITIES.map((key): Trait => ({ key, label: capitalised(key), kind: "count", least: 1, most: 30 })),
    ...[...STANDARD_CONDITIONS, "dead"].map((key): Trait => ({ key, label: capitalised(key), kind: "flag" })),
  ];
}

function batteriesOf({ state: { attacks, attackBonus, melee, reach: feet, ranged, range } }: Creature): Battery[] {
  const [meleeDice, rangedDice] = [parseDice(melee ?? ""), parseDice(ranged ?? "")];
  return [
    ...(meleeDice ? [attackBattery(attacks, "strike", attackBonus, feet, meleeDice, "slashing")] : []),
    ...(rangedDice ? [attackBattery(attacks, "shot", attackBonus, range, rangedDice, "piercing", "ranged")] : []),
  ];
}

function startTurn(tx: Transaction, creature: Creature): void {
  const { state, design, id, name } = creature;
  const { chart } = tx.battle;
  // A tile is more than a turn's movement, so what falls short of one is kept.
  const banked =
    isEpicScale(chart) && !creature.aboard ? Math.min(state.feet, (state.swims ? 1 : 2) * chart.scale - FEET_STEP) : 0;
  tx.changeUnit(creature, {
    loading: creature.loading.map(() => 0),
    state: { ...TURN_START_STATE, feet: state.speed + banked },
  });
  if (!state.breathed || !design.breath) return;
  const { total } = tx.roll({ purpose: `Recharge of ${name}'s ${design.breath.name}`, dice: dice(1, 6) });
  if (total < RECHARGES_ON) return;
  tx.changeUnit(creature, { state: { breathed: false } });
  tx.log({ tone: "helm", id, text: `${name}'s ${design.breath.name} recharges.` });
}

const turns: TurnRules<Creature> = {
  initiative: (_, { state: { dexterity } }) => ({ dice: dice(1, 20, modifier(dexterity)), tieBreak: dexterity }),
  startTurn,
  forcedOrder: () => null,
  atNextTurn: (creature) => unitWithChanges(creature, { state: TURN_START_STATE }),
  plan,
  spendAction(scene, creature) {
    const state = stateAfterAction(scene, creature);
    return isRefusal(state) ? state : { state };
  },
  fireRefusal,
  provokes: ({ state }) => state.stance !== "disengage",
  helmChoices,
  toggles,
  fullSpeed: (_, { state }) => state.speed,
  contactWith(_, { design }, other) {
    const isBlocked = typeof other !== "string" || other === "cliff" || other === "wall";
    return isBlocked || (design.monster && (isLand(other) || other === "woods")) ? "stops" : "passes";
  },
  collide: (scene, creature, encounter) => collisionBySize(scene, creature, encounter, { ram: false, dc: 10 }),
  halt: (tx, creature) => tx.changeUnit(creature, { state: { feet: 0 } }),
};

/** People and sea monsters. A character is only what a fight on deck needs: this is no character sheet. */
export const creatures: Rulebook<Creature> = {
  id: "creatures",
  name: "Creatures",
  catalogue: CATALOGUE,
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: [
    "ac",
    "speed",
    "strength",
    "dexterity",
    "constitution",
    "notable",
    "down",
    "swims",
    "melee",
    "reach",
    "stance",
    "reaction",
  ],
  initialFields: ({ size, vitals, monster }) => ({
    size,
    hp: vitals.maxHp,
    crew: 0,
    state: {
      ...vitals,
      ...TURN_START_STATE,
      notable: false,
      down: false,
      swims: monster,
      boatmanship: false,
      attacks: 1,
      attackBonus: 3,
      melee: monster ? null : "1d6+1",
      reach: FEET_STEP,
      ranged: null,
      range: 80,
      feet: 0,
      breathed: false,
    },
  }),
  traits,
  afterTraitsChange: (creature) =>
    creature.design.monster ? {} : { design: withBatteries(creature.design, batteriesOf(creature)) },
  dimensions: (creature) => ({ length: spanOf(creature) * DECK_SCALE, beam: spanOf(creature) * DECK_SCALE }),
  sheet,
  badges,
  rig: () => ({ sails: false, oars: false }),
  turns,
  ship: null,
  creature: {
    whyCannotCrew: ({ name, state }) =>
      Math.min(state.strength, state.wisdom) < MIN_CREW_SCORE
        ? `Crew need Strength and Wisdom of ${MIN_CREW_SCORE}, and ${name} has ${state.strength} and ${state.wisdom}.`
        : null,
    score: ({ state }, ability) => state[ability],
    hasActed: ({ state }) => state.actions === 0,
    isNotable: ({ state }) => state.notable,
    gait: ({ design, state }) => ({ walks: !design.monster, swims: state.swims }),
    reach,
    opportunityAttack,
    breath({ design: { breath } }) {
      if (!breath) return null;
      const { name, shape, feet, damage: amount, type, dc } = breath;
      return {
        name,
        shape,
        feet,
        rounds: 0,
        damage: { amount, type, siege: false },
        save: { ability: "constitution", dc, half: true },
      };
    },
  },
  bodyKind: () => "vessel",
  floats: ({ state }) => !state.swims,
  maxHp: ({ state }) => state.maxHp,
  armour: ({ state }) => state.ac,
  modifier: ({ state }, ability) => modifier(state[ability]),
  attackRollAgainst,
  savingThrow,
  reduceDamage: (creature, { amount }) =>
    hasCondition(creature, "petrified")
      ? { amount: half(amount), working: [`resisted to ${half(amount)}`] }
      : { amount, working: [] },
  updateConditions,
};
