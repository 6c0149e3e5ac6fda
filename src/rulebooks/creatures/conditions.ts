import { type Condition, conditionsWith, has, isIncapacitated } from "../../battle/unit.ts";
import { attackAgainst, certainFailure, modifier, testAgainst } from "../../rules/d20.ts";
import type { Play } from "../../rules/play.ts";
import type { Attack, AttackTrial, SaveDemand, Scene, Trial } from "../../rules/rulebook.ts";
import { capitalised, texts } from "../../rules/words.ts";
import type { Creature } from "./creature.ts";

const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"] as const;

function among(creature: Creature, conditions: readonly Condition[]): Condition[] {
  return conditions.filter((condition) => has(creature, condition));
}

/** The condition that keeps it from moving, if any. */
export function pinnedBy(creature: Creature): Condition | undefined {
  return among(creature, ["grappled", "restrained", ...HELPLESS])[0];
}

export function isDodging(creature: Creature): boolean {
  return creature.state.stance === "dodge" && !pinnedBy(creature) && !isIncapacitated(creature);
}

/** What its own state does to its attacks. */
export function edgesOf(creature: Creature): { aids: string[]; hindrances: string[] } {
  return {
    aids: among(creature, ["invisible"]),
    hindrances: among(creature, ["blinded", "frightened", "poisoned", "prone", "restrained"]),
  };
}

export function attacked(creature: Creature, attack: Attack): AttackTrial {
  const { close = false, aids = [], hindrances } = attack;
  const prone = has(creature, "prone");
  const target = (reasons: readonly (string | false)[]): string[] => texts(reasons).map((reason) => `target ${reason}`);
  return attackAgainst(
    creature.state.ac,
    {
      ...attack,
      aids: [
        ...aids,
        ...target([...among(creature, ["blinded", "restrained", ...HELPLESS]), prone && close && "prone"]),
      ],
      hindrances: [
        ...hindrances,
        ...target([...among(creature, ["invisible"]), prone && !close && "prone", isDodging(creature) && "dodging"]),
      ],
    },
    close && among(creature, ["paralyzed", "unconscious"]).length > 0,
  );
}

export function saves(_: Scene, creature: Creature, { ability, dc, hindrances = [], evading }: SaveDemand): Trial {
  const nimble = ability === "dexterity";
  const [helpless] = nimble || ability === "strength" ? among(creature, HELPLESS) : [];
  const cause = helpless ?? (evading ? pinnedBy(creature) : undefined);
  if (cause) return certainFailure(`${creature.name} is ${cause}, and fails the save.`);
  return testAgainst({
    name: `${creature.name}'s ${capitalised(ability)} save`,
    bonus: modifier(creature.state[ability]),
    dc,
    aids: nimble && isDodging(creature) ? ["dodging"] : [],
    hindrances: [...hindrances, ...(nimble ? among(creature, evading ? ["restrained", "prone"] : ["restrained"]) : [])],
  });
}

/** At 0 hit points a character or a notable monster falls unconscious, unless the blow had its maximum to spare. */
export function settle(play: Play, creature: Creature, blow?: { readonly spare: number }): void {
  const { id, name, hp, state } = creature;
  const become = (changes: Partial<Record<Condition, boolean>>, down: boolean, news: string): void => {
    play.change(creature, { conditions: conditionsWith(creature, changes), state: { down } });
    play.note({ tone: "fate", id, text: `${name} ${news}.` });
  };
  if (hp !== 0) {
    if (state.down) become({ dead: false, unconscious: false }, false, "comes round");
  } else if ((creature.design.monster && !state.notable) || (blow?.spare ?? 0) >= state.maxHp) {
    if (!has(creature, "dead")) become({ dead: true, unconscious: false }, true, "is killed");
  } else if (!has(creature, "dead") && !(state.down && has(creature, "unconscious"))) {
    become({ unconscious: true, prone: true }, true, "falls unconscious");
  }
}
