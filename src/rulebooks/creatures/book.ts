import { changed } from "../../battle/apply.ts";
import { isLand } from "../../battle/battle.ts";
import { isEpic } from "../../battle/chart.ts";
import { ABILITIES, AILMENTS, type Battery, has, SIZES, spanOf } from "../../battle/unit.ts";
import { dice, parseDice } from "../../dice/notation.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { collisionBySize } from "../../rules/collisions.ts";
import { PACE } from "../../rules/course.ts";
import { modifier } from "../../rules/d20.ts";
import { half } from "../../rules/damage.ts";
import { LONGEST_REACH } from "../../rules/opportunity.ts";
import { withBatteries } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { capitalised } from "../../rules/words.ts";
import { spend } from "./actions.ts";
import { holdsFire, reach, riposte } from "./attacks.ts";
import { attack, CATALOGUE } from "./catalogue.ts";
import { attacked, saves, settle } from "./conditions.ts";
import { type Creature, FASTEST, figuresShape, stateShape } from "./creature.ts";
import { helm, plan, switches } from "./orders.ts";
import { badges, sheet } from "./sheet.ts";

const LEAST_CREW_SCORE = 6;
const RECHARGES_ON = 5;
const FRESH = { actions: 1, extra: 0, attacking: false, stance: null, reaction: true } as const;

const OF_CHARACTERS: readonly Trait[] = [
  { key: "size", label: "Size", kind: "choice", choices: SIZES },
  { key: "attackBonus", label: "To hit", kind: "count", least: -10, most: 30 },
  { key: "attacks", label: "Attacks a turn", kind: "count", least: 1, most: 10 },
  { key: "melee", label: "Melee damage", kind: "dice", blank: "none" },
  { key: "reach", label: "Reach", kind: "count", least: PACE, most: LONGEST_REACH, step: PACE },
  { key: "ranged", label: "Ranged damage", kind: "dice", blank: "none" },
  { key: "range", label: "Normal range", kind: "count", least: PACE, most: 600, step: PACE },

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
    { key: "speed", label: "Speed", kind: "count", least: 0, most: FASTEST, step: PACE },
    ...(design.monster ? [] : OF_CHARACTERS),
    { key: "notable", label: "Notable", kind: "flag" },
    ...ABILITIES.map((key): Trait => ({ key, label: capitalised(key), kind: "count", least: 1, most: 30 })),
    ...[...AILMENTS, "dead"].map((key): Trait => ({ key, label: capitalised(key), kind: "flag" })),
  ];
}

function armsOf({ state: { attacks, attackBonus, melee, reach: feet, ranged, range } }: Creature): Battery[] {
  const [blade, bow] = [parseDice(melee ?? ""), parseDice(ranged ?? "")];
  return [
    ...(blade ? [attack(attacks, "strike", attackBonus, feet, blade, "slashing")] : []),
    ...(bow ? [attack(attacks, "shot", attackBonus, range, bow, "piercing", "ranged")] : []),
  ];
}

function start(play: Play, creature: Creature): void {
  const { state, design, id, name } = creature;
  const { chart } = play.battle;
  // A tile is more than a turn's movement, so what falls short of one is kept.
  const banked =
    isEpic(chart) && !creature.aboard ? Math.min(state.feet, (state.swims ? 1 : 2) * chart.scale - PACE) : 0;
  play.change(creature, { loading: creature.loading.map(() => 0), state: { ...FRESH, feet: state.speed + banked } });
  if (!state.breathed || !design.breath) return;
  const { total } = play.roll({ purpose: `Recharge of ${name}'s ${design.breath.name}`, dice: dice(1, 6) });
  if (total < RECHARGES_ON) return;
  play.change(creature, { state: { breathed: false } });
  play.note({ tone: "helm", id, text: `${name}'s ${design.breath.name} recharges.` });
}

const turns: TurnRules<Creature> = {
  initiative: (_, { state: { dexterity } }) => ({ dice: dice(1, 20, modifier(dexterity)), tieBreak: dexterity }),
  start,
  forcedOrder: () => null,
  refreshed: (creature) => changed(creature, { state: FRESH }),
  plan,
  spendAction(scene, creature) {
    const state = spend(scene, creature);
    return isRefusal(state) ? state : { state };
  },
  holdsFire,
  provokes: ({ state }) => state.stance !== "disengage",
  helm,
  switches,
  fullSpeed: (_, { state }) => state.speed,
  meets(_, { design }, other) {
    const closed = typeof other !== "string" || other === "cliff" || other === "wall";
    return closed || (design.monster && (isLand(other) || other === "woods")) ? "stops" : "passes";
  },
  collide: (scene, creature, meeting) => collisionBySize(scene, creature, meeting, { ram: false, dc: 10 }),
  halt: (play, creature) => play.change(creature, { state: { feet: 0 } }),
};

/** People and sea monsters. A character is only what a fight on deck needs: this is no character sheet. */
export const creatures: Rulebook<Creature> = {
  id: "creatures",
  name: "Creatures",
  catalogue: CATALOGUE,
  shapes: { design: figuresShape, state: stateShape },
  outward: [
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
  muster: ({ size, vitals, monster }) => ({
    size,
    hp: vitals.maxHp,
    crew: 0,
    state: {
      ...vitals,
      ...FRESH,
      notable: false,
      down: false,
      swims: monster,
      boatmanship: false,
      attacks: 1,
      attackBonus: 3,
      melee: monster ? null : "1d6+1",
      reach: PACE,
      ranged: null,
      range: 80,
      feet: 0,
      breathed: false,
    },
  }),
  traits,
  refitted: (creature) => (creature.design.monster ? {} : { design: withBatteries(creature.design, armsOf(creature)) }),
  dimensions: (creature) => ({ length: spanOf(creature) * DECK_SCALE, beam: spanOf(creature) * DECK_SCALE }),
  sheet,
  badges,
  rig: () => ({ sails: false, oars: false }),
  turns,
  ship: null,
  creature: {
    unfitToServe: ({ name, state }) =>
      Math.min(state.strength, state.wisdom) < LEAST_CREW_SCORE
        ? `Crew need Strength and Wisdom of ${LEAST_CREW_SCORE}, and ${name} has ${state.strength} and ${state.wisdom}.`
        : null,
    score: ({ state }, ability) => state[ability],
    hasActed: ({ state }) => state.actions === 0,
    isNotable: ({ state }) => state.notable,
    gait: ({ design, state }) => ({ walks: !design.monster, swims: state.swims }),
    reach,
    riposte,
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
  body: () => "vessel",
  floats: ({ state }) => !state.swims,
  maxHp: ({ state }) => state.maxHp,
  armour: ({ state }) => state.ac,
  modifier: ({ state }, ability) => modifier(state[ability]),
  attacked,
  saves,
  soak: (creature, { amount }) =>
    has(creature, "petrified")
      ? { amount: half(amount), working: [`resisted to ${half(amount)}`] }
      : { amount, working: [] },
  settle,
};
