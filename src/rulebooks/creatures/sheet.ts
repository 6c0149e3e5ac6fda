import { unitIn } from "../../battle/battle.ts";
import { ABILITIES, hasCondition, STANDARD_CONDITIONS } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/combat/d20.ts";
import { breathBadge } from "../../rules/creatures/breathing.ts";
import { isOfficer } from "../../rules/crew/offices.ts";
import { derivedConditions } from "../../rules/effects/bearing.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { capitalised, onlyStrings } from "../../rules/words.ts";
import { attackInWords } from "../common/weapon-text.ts";
import { actionsLeft, isRiding } from "./actions.ts";
import { immobilisingCondition, isDodging } from "./conditions.ts";
import { armourOf } from "./figures.ts";
import type { Creature } from "./schema.ts";
import { feetLeftHere, speedsInWords } from "./speeds.ts";

export function badges(scene: Scene, creature: Creature): string[] {
  const { aboard, state } = creature;
  if (hasCondition(creature, "dead")) return ["Dead"];
  return onlyStrings([
    aboard?.captain && (isRiding(scene, creature) ? "In charge" : "Captain"),
    isOfficer(scene.battle, creature) && !aboard?.captain && creature.office && OFFICE_RULES[creature.office].title,
    aboard && aboard.role !== "passenger" && capitalised(aboard.role),
    aboard?.post && (aboard.post === "helm" ? "At the helm" : "At a weapon"),
    aboard?.below && "Below deck",
    isDodging(creature) && "Dodging",
    state.stance === "disengage" && "Disengaged",
    ...STANDARD_CONDITIONS.filter((ailment) => ailment !== "grappled" && hasCondition(creature, ailment)).map(
      capitalised,
    ),
    breathBadge(scene, creature),
    ...derivedConditions(creature).map(capitalised),
    ...new Set(creature.effects?.flatMap(({ name, role }) => (role === "immunity" ? [] : name))),
  ]);
}

export function sheet(scene: Scene, creature: Creature): UnitSheet {
  const { design, state, size } = creature;
  const acting = scene.battle.active === creature.id;
  const ship = unitIn(scene.battle, creature.aboard?.ship);
  const attacks = design.batteries.map(({ weapon, count }): LabelledValue => [
    capitalised(weapon.kind),
    `${count > 1 ? `${count} of ` : ""}${attackInWords(weapon)}`,
  ]);
  return {
    kind: ship ? `Aboard ${ship.name}` : design.name,
    summary: `${design.summary} ${capitalised(size)} creature.`,
    breakPoints: [],
    vitals: [
      ["Move", `${immobilisingCondition(creature) ? 0 : acting ? feetLeftHere(scene, creature) : state.speed} ft`],
      ...(acting ? [["Actions", String(actionsLeft(scene, creature))] as const] : []),
      ["AC", String(armourOf(creature))],
    ],
    statBlock: [
      ["Speed", speedsInWords(creature)],
      ["Scores", scoresInWords(Object.fromEntries(ABILITIES.map((ability) => [ability, state[ability]])))],
      ...attacks,
    ],
  };
}
