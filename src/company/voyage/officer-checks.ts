import type { Skill } from "../../battle/creature-terms.ts";
import { isAbleToFight, isGone, type Office } from "../../battle/unit.ts";
import { chanceOfReaching, d20Check } from "../../rules/combat/d20.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import { checkOf } from "../../rules/effects/roll-modifiers.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import type { CheckRoll, Scene } from "../../rules/rulebook.ts";
import { skillName } from "../../rules/table/called-rolls.ts";
import { onlyStrings } from "../../rules/words.ts";
import { isVehicle } from "../scene.ts";
import { fleetMorale } from "./fleet-pace.ts";

export interface VoyageDuty {
  readonly office: Office;
  readonly skill: Skill;
  readonly dc: number;
}

export interface DutyCheck extends CheckRoll {
  readonly who: string;
  /** "Sailing master: Survival, DC 14" */
  readonly terms: string;
}

/** The best holder of the office makes it. A vacant office falls to the hirelings or, with none, to the best character. */
export function dutyCheck(scene: Scene, { office, skill, dc }: VoyageDuty): DutyCheck {
  const { units } = scene.battle;
  const able = units.filter((unit) => !isVehicle(scene, unit) && isAbleToFight(unit));
  const holders = able.filter((unit) => (officeOf(unit) ?? unit.office) === office);
  const hasHirelings = units.some((unit) => unit.crew > 0 && !isGone(unit));
  const morale = fleetMorale(scene.battle) ?? "steady";
  const [best] = (holders.length > 0 || hasHirelings ? holders : able)
    .map((unit) => ({ who: unit.name, check: checkOf(scene, unit, skill) }))
    .sort((a, b) => chanceOfReaching(b.check, dc) - chanceOfReaching(a.check, dc));
  const name = `The hirelings' ${skillName(skill)} check`;
  const { who, check } = best ?? { who: "A hireling", check: { name, bonus: 0, advantages: [], disadvantages: [] } };
  // A shaken crew still does as an officer says, but not well by itself.
  const unwilling = onlyStrings([(morale === "broken" || (morale === "shaken" && !best)) && `a ${morale} crew`]);
  const { title } = OFFICE_RULES[office];
  return {
    ...d20Check({ ...check, dc, disadvantages: [...check.disadvantages, ...unwilling] }),
    who,
    terms: `${holders.length > 0 ? title : `No ${title.toLowerCase()}`}: ${skillName(skill)}, DC ${dc}`,
  };
}
