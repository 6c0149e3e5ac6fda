import { unitIn } from "../../../battle/battle.ts";
import type { Timeline } from "../../../battle/timeline.ts";
import type { Unit } from "../../../battle/unit.ts";
import { link, updateCopy } from "../../../company/battles/link.ts";
import { addCompany, digestOfCompany, orderThat } from "../../../company/battles/muster.ts";
import { digestOf } from "../../../company/battles/records.ts";
import type { Company } from "../../../company/company.ts";
import { canJoin } from "../../../company/recruit.ts";
import { isVehicle } from "../../../company/scene.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { Transaction } from "../../../rules/transaction.ts";
import { joinWithAnd } from "../../../rules/words.ts";
import { isReplay } from "../../../view/stages.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";
import { formerlyKept } from "../kept-vehicles.ts";
import { joinFromBattle, openScene, withItsPeople } from "../members/from-battle.ts";
import { shownPage$ } from "../shown-page.ts";

// A battle holds a copy of a company. This finds that company, and keeps the copy up to date until the battle begins.

interface CopiedCompany {
  readonly company: Company;
  /** By their ids in the battle, the vehicles that it took from the shipyard before there were companies. */
  readonly formerCopies: ReadonlyMap<string, Unit>;
}

/** `null` if the battle has no company, or that has been deleted. Throws if it cannot be read. */
async function companyIn({ battle, start }: Timeline): Promise<CopiedCompany | null> {
  await companyStore.current();
  let id = battle.company?.id;
  const formerCopies = new Map<string, Unit>();
  for (const unit of battle.units.filter(({ shipyardId }) => shipyardId)) {
    const kept = await formerlyKept(unit, [...start.rngState, unit.revision].join(" "), COMPANY_RULES.books);
    const taken = [...formerCopies.values()].map((each) => each.id);
    if (!kept || kept.companyId !== (id ??= kept.companyId) || taken.includes(kept.unitId)) continue;
    // What an earlier ending has brought home must not come again.
    formerCopies.set(unit.id, { ...(kept.earlier ?? kept.original), id: kept.unitId });
  }
  const company = id === undefined ? null : await companyStore.read(id);
  return company && { company, formerCopies };
}

function linkFormerCopies(tx: Transaction, { company, formerCopies }: CopiedCompany, { start }: Timeline): null {
  if (formerCopies.size === 0) return null;
  const { company: known, units } = tx.battle;
  link(tx, company, formerCopies);
  // The first dice identify such a battle, and its duplicates and branches share them.
  const identity = {
    into: digestOf(start.rngState),
    asOf: digestOf(units.flatMap(({ revision }) => revision ?? []).sort()),
  };
  if (!known && tx.battle.company) tx.changeBattle({ company: { ...tx.battle.company, ...identity } });
  return null;
}

/** The battle's company, and the battle with every copy tied to it. */
export async function companyAndScene(timeline: Timeline): Promise<{ company: Company; scene: Scene } | null> {
  const copied = await companyIn(timeline);
  if (!copied) return null;
  const tx = new Transaction({ battle: timeline.battle, books: COMPANY_RULES.books }, {});
  linkFormerCopies(tx, copied, timeline);
  return { company: copied.company, scene: { battle: tx.battle, books: tx.books } };
}

/** An update that the GM has undone is not made again until the next order, or Undo would never get past it. */
function hasUndone({ entries, cursor }: Timeline, asOf: string): boolean {
  return entries
    .slice(cursor)
    .some((entry) => entry.some((event) => event.was === "battle-changed" && event.changes.company?.asOf === asOf));
}

/** Brings the open battle, which has not begun, up to date. It says whether it must be asked again. */
export async function updatePreparedBattle(
  { controller, pageState$, updatePage }: AppContext,
  ensureLatest: () => Promise<boolean>,
): Promise<boolean> {
  const { timeline, question, activity, forPlayers } = controller.screen;
  const copied = question || isReplay(activity) ? null : await companyIn(timeline);
  if (!copied) return false;
  const asOf = digestOfCompany(copied.company);
  const isCurrent = copied.formerCopies.size === 0 && timeline.battle.company?.asOf === asOf;
  if (isCurrent || hasUndone(timeline, asOf) || !(await ensureLatest())) return false;
  if (controller.screen.timeline !== timeline) return true;
  const tx = new Transaction({ battle: timeline.battle, books: COMPANY_RULES.books }, {});
  linkFormerCopies(tx, copied, timeline);
  const names = updateCopy(tx, copied.company, COMPANY_RULES);
  controller.send({ type: "order", order: { do: "muster", events: tx.events } });
  const notice = `Brought up to date from the company: ${joinWithAnd(names)}.`;
  const isNews = names.length > 0 && controller.screen.timeline !== timeline;
  if (isNews && !forPlayers && !pageState$.value.notice) updatePage({ notice, goodNews: notice });
  return false;
}

/** Puts the current company into the open battle or, with none open, onto an empty sea. */
export async function sendCompany({ controller, controls, pageState$, updatePage }: AppContext): Promise<void> {
  const company = await companyStore.current();
  if (!company) return controls.showDialog("company");
  if (!pageState$.value.inBattle) controls.openEmptySea();
  const { timeline } = controller.screen;
  const copied = await companyIn(timeline);
  // The computer may have played meanwhile.
  const order = orderThat(openScene(controller.screen), (tx) => {
    if (copied?.company.id === company.id) linkFormerCopies(tx, copied, timeline);
    return addCompany(tx, company);
  });
  if (isRefusal(order)) return updatePage({ notice: order.refused });
  controls.showDialog(null);
  controls.give(order);
  controls.frameBattle();
}

/** Takes a unit of the open battle into the company, with its people, and shows it there. */
export async function joinCompany({ controller, controls }: AppContext, id: string): Promise<void> {
  const scene = openScene(controller.screen);
  const unit = unitIn(scene.battle, id);
  if (!unit) return;
  // The company's screen is a secret one, and asking for it says so.
  if (!controller.screen.forPlayers) {
    if (canJoin(scene, unit)) await joinFromBattle(controls, scene, withItsPeople(scene, unit));
    else companyStore.tell(`${unit.name} is in no state to join the company.`);
  }
  shownPage$.next(isVehicle(scene, unit) ? "fleet" : "party");
  controls.showDialog("company");
}
