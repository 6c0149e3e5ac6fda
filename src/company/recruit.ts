import { isGone, type Unit } from "../battle/unit.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { memberFromBattle } from "./battles/lasting.ts";
import { prizesFrom } from "./battles/muster.ts";
import type { Company } from "./company.ts";
import { enlist, nextMemberId } from "./roster.ts";
import { actInScene, type CompanyRules, companyScene, isVehicle } from "./scene.ts";

export interface Recruited {
  readonly company: Company;
  /** The id of each new member, by that of its unit in the battle. */
  readonly members: ReadonlyMap<string, string>;
}

export function canJoin(scene: Scene, unit: Unit): boolean {
  const { ship, creature } = bookOf(scene, unit);
  return !!(ship ?? creature) && !isGone(unit);
}

/** Whether a unit of a battle is a copy of one of the company's, perhaps from when the shipyard kept that. */
export function isCopyOfMember({ units }: Company, { memberId, shipyardId }: Unit): boolean {
  return units.some((member) => member.id === memberId || (!!shipyardId && member.shipyardId === shipyardId));
}

/** Takes units of a battle into the company. Whoever comes with a vehicle keeps their place and office aboard it. */
export function recruit(
  company: Company,
  rules: CompanyRules,
  scene: Scene,
  units: readonly Unit[],
): Recruited | Refusal {
  const prizes = prizesFrom(scene.battle.company, company);
  const prize = units.find(({ id }) => prizes.some(({ unit }) => unit === id));
  if (prize) return refuse(`${prize.name} has joined the company already, as a prize of this battle.`);
  const yard = companyScene(company, rules);
  const members = new Map<string, string>();
  let grown = company;
  for (const unit of units) {
    const member = memberFromBattle(yard, scene, unit);
    members.set(unit.id, nextMemberId(grown, member));
    const next = enlist(grown, member);
    if (isRefusal(next)) return next;
    grown = next;
  }
  const posts = units.flatMap((unit) => {
    const [id, ship] = [members.get(unit.id), members.get(unit.aboard?.ship ?? "")];
    return id && ship && unit.aboard && !isVehicle(rules, unit)
      ? { id, changes: { aboard: { ...unit.aboard, ship } } }
      : [];
  });
  const posted = actInScene(grown, rules, "roster", (tx) => tx.changeUnits(posts));
  return isRefusal(posted) ? posted : { company: posted, members };
}
