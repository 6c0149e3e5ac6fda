import { ridersOf } from "../../../battle/spatial-queries.ts";
import { type Unit } from "../../../battle/unit.ts";
import { newId } from "../../../browser/random-id.ts";
import { linkOrder } from "../../../company/battles/link.ts";
import { type Company, emptyCompany } from "../../../company/company.ts";
import { note } from "../../../company/journal.ts";
import { canJoin, isCopyOfMember, recruit } from "../../../company/recruit.ts";
import { isVehicle } from "../../../company/scene.ts";
import type { OrderControls } from "../../../controls/controls.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { capitalised } from "../../../rules/words.ts";
import { randomSeed } from "../../../storage/read-battle.ts";
import type { Screen } from "../../../view/screen.ts";
import { withSuffix } from "../../library/battle-copy.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";

type BattleOrders = Pick<OrderControls, "give">;

export function newCompany(name: string): Company {
  return note(emptyCompany({ id: newId(), name }, randomSeed()), { kind: "roster", text: "The company is founded." });
}

/** The battle as it now stands, even during a replay. */
export function openScene({ timeline }: Screen): Scene {
  return { books: COMPANY_RULES.books, battle: timeline.battle };
}

export function unitsToJoin(scene: Scene): Unit[] {
  return scene.battle.units.filter((unit) => canJoin(scene, unit));
}

/** A vehicle brings those of its side who are aboard. */
export function withItsPeople(scene: Scene, unit: Unit): Unit[] {
  return [unit, ...ridersOf(scene.battle, unit).filter((rider) => rider.side === unit.side && canJoin(scene, rider))];
}

/** So that what the battle does to them comes home. */
function tieToBattle(controls: BattleOrders, scene: Scene, members: ReadonlyMap<string, string>): void {
  const { company } = companyStore.state$.value;
  const order = company && members.size > 0 && linkOrder(scene, company, members);
  if (!order) return;
  if (isRefusal(order)) companyStore.tell(`What happens in the open battle will not come home. ${order.refused}`);
  else controls.give(order);
}

export async function foundFromBattle(controls: BattleOrders, scene: Scene, units: readonly Unit[]): Promise<void> {
  const namesake = units.find((unit) => isVehicle(scene, unit)) ?? units[0];
  const name = withSuffix(capitalised(namesake?.name ?? "Nobody"), "'s company");
  const founded = recruit(newCompany(name), COMPANY_RULES, scene, units);
  if (isRefusal(founded)) return companyStore.tell(founded.refused);
  await companyStore.create(founded.company);
  if (companyStore.state$.value.company?.id === founded.company.id) tieToBattle(controls, scene, founded.members);
}

/** Adds them to the current company, or founds one if there is none. */
export async function joinFromBattle(controls: BattleOrders, scene: Scene, units: readonly Unit[]): Promise<void> {
  if (!(await companyStore.current())) return foundFromBattle(controls, scene, units);
  let members: ReadonlyMap<string, string> = new Map();
  const refusal = await companyStore.change((company) => {
    const newcomers = units.filter((unit) => !isCopyOfMember(company, unit));
    const joined = newcomers.length > 0 ? recruit(company, COMPANY_RULES, scene, newcomers) : { company, members };
    if (isRefusal(joined)) return joined;
    ({ members } = joined);
    return joined.company;
  });
  if (refusal) companyStore.tell(refusal.refused);
  else tieToBattle(controls, scene, members);
}
