import { type Condition, conditionsWith, hasCondition } from "../../battle/unit.ts";
import { certainFailure, d20Attack, d20Check, modifier } from "../../rules/combat/d20.ts";
import type { AttackRoll, CheckRoll, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { AttackModifiers, SaveRequest } from "../../rules/types/rolls.ts";
import { capitalised, onlyStrings } from "../../rules/words.ts";
import { conditionsAmong, HELPLESS, immobilisingCondition, isDodging } from "./conditions.ts";
import type { Creature } from "./schema.ts";

export function attackRollAgainst(creature: Creature, attack: AttackModifiers): AttackRoll {
  const { close = false, advantages = [], disadvantages } = attack;
  const prone = hasCondition(creature, "prone");
  const ofTarget = (reasons: readonly (string | false)[]): string[] =>
    onlyStrings(reasons).map((reason) => `target ${reason}`);
  return d20Attack(
    creature.state.ac,
    {
      ...attack,
      advantages: [
        ...advantages,
        ...ofTarget([...conditionsAmong(creature, ["blinded", "restrained", ...HELPLESS]), prone && close && "prone"]),
      ],
      disadvantages: [
        ...disadvantages,
        ...ofTarget([
          ...conditionsAmong(creature, ["invisible"]),
          prone && !close && "prone",
          isDodging(creature) && "dodging",
        ]),
      ],
    },
    close && conditionsAmong(creature, ["paralyzed", "unconscious"]).length > 0,
  );
}

export function savingThrow(
  _: Scene,
  creature: Creature,
  { ability, dc, disadvantages = [], evading }: SaveRequest,
): CheckRoll {
  const isDexterity = ability === "dexterity";
  const [helpless] = isDexterity || ability === "strength" ? conditionsAmong(creature, HELPLESS) : [];
  const cause = helpless ?? (evading ? immobilisingCondition(creature) : undefined);
  if (cause) return certainFailure(`${creature.name} is ${cause}, and fails the save.`);
  return d20Check({
    name: `${creature.name}'s ${capitalised(ability)} save`,
    bonus: modifier(creature.state[ability]),
    dc,
    advantages: isDexterity && isDodging(creature) ? ["dodging"] : [],
    disadvantages: [
      ...disadvantages,
      ...(isDexterity ? conditionsAmong(creature, evading ? ["restrained", "prone"] : ["restrained"]) : []),
    ],
  });
}

/** At 0 hit points a character or a notable monster falls unconscious, unless the damage left over is at least its maximum. */
export function updateConditions(tx: Transaction, creature: Creature, loss?: { readonly overflow: number }): void {
  const { id, name, hp, state } = creature;
  const become = (changes: Partial<Record<Condition, boolean>>, down: boolean, news: string): void => {
    tx.changeUnit(creature, { conditions: conditionsWith(creature, changes), state: { down } });
    tx.log({ tone: "fate", id, text: `${name} ${news}.` });
  };
  if (hp !== 0) {
    if (state.down) become({ dead: false, unconscious: false }, false, "comes round");
  } else if ((creature.design.monster && !state.notable) || (loss?.overflow ?? 0) >= state.maxHp) {
    if (!hasCondition(creature, "dead")) become({ dead: true, unconscious: false }, true, "is killed");
  } else if (!hasCondition(creature, "dead") && !(state.down && hasCondition(creature, "unconscious"))) {
    become({ unconscious: true, prone: true }, true, "falls unconscious");
  }
}
