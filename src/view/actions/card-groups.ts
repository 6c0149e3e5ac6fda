import type { Unit } from "../../battle/unit.ts";
import { slotCountOf } from "../../rules/actions/resources.ts";
import { isOfficer } from "../../rules/crew/offices.ts";
import { knownOrders } from "../../rules/officers/known-orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type ActionCard, cardFor, type ResourceCount } from "../panels/action-cards.ts";

/** The cards of one kind, as the bar lists them. */
export interface CardGroup {
  readonly label: string;
  /** For a spell level. */
  readonly level: number | null;
  readonly slots: ResourceCount | null;
  readonly cards: readonly ActionCard[];
}

export function levelInWords(level: number): string {
  return level === 0 ? "Cantrips" : `${level}${["st", "nd", "rd"][level - 1] ?? "th"}`;
}

/** Riders are chosen with an attack, and legendary actions and offered reactions are not part of a turn. */
export function isForOwnTurn({ cost, isOffered, isAutomatic }: ActionCard): boolean {
  return cost !== "rider" && cost !== "legendary" && !isOffered && !isAutomatic;
}

function rankOf({ isAttack, isEscape, cost, level, isAgain }: ActionCard): number {
  if (isEscape) return -1;
  if (isAttack && cost === "action" && !level) return 0;
  return cost === "bonus" ? 1 : level === null || isAgain ? 2 : 3;
}

/** Escapes, attacks, bonus actions and other actions come first, and then every spell under its level. */
export function cardGroups(unit: Unit, all: readonly ActionCard[]): CardGroup[] {
  // A spell that is known both innately and with slots has one card, for the way that works.
  const cards = all.filter(
    (card) =>
      card ===
      (all.find(({ name, refusal }) => name === card.name && !refusal) ??
        all.findLast(({ name }) => name === card.name)),
  );
  const actions = cards.filter((card) => rankOf(card) < 3).sort((a, b) => rankOf(a) - rankOf(b));
  const spells = Array.from({ length: 10 }, (_, level): CardGroup => {
    const slots = slotCountOf(unit, level);
    return {
      label: levelInWords(level),
      level,
      slots: slots.most > 0 ? slots : null,
      cards: cards
        .filter((card) => card.level === level)
        .sort((a, b) => Number(a.automation === "gm") - Number(b.automation === "gm")),
    };
  });
  return [{ label: "Actions", level: null, slots: null, cards: actions }, ...spells].filter(
    (group) => group.cards.length > 0 || group.slots,
  );
}

/** A spell that is among the attacks or the bonus actions stays only in the first group that has it. */
export function withEachCardOnce(groups: readonly CardGroup[]): CardGroup[] {
  return groups.map((group) => ({
    ...group,
    cards: group.cards.filter((card) => groups.find(({ cards }) => cards.includes(card)) === group),
  }));
}

/** The orders of its office, if it has any. Those that it can give now come first. */
export function orderGroups(scene: Scene, unit: Unit): CardGroup[] {
  if (!isOfficer(scene.battle, unit)) return [];
  const cards = knownOrders(scene, unit)
    .map((known) => cardFor(scene, unit, known).card)
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
  return [{ label: "Orders", level: null, slots: null, cards }];
}

export function matchesSearch({ name, summary, cost }: ActionCard, query: string): boolean {
  const text = `${name} ${summary} ${cost}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
