import type { NamedResource } from "../rules/gm/resource-edits.ts";
import { refuse } from "../rules/refusal.ts";
import { onlyStrings } from "../rules/words.ts";
import type { Company, CompanyChange, CompanyEntry, Lot } from "./company.ts";
import { lotNamed, stow } from "./hold.ts";
import { coinsInWords, inSteps, note } from "./journal.ts";
import { withoutShortRest } from "./port/rests.ts";
import { memberOf, NO_SUCH_MEMBER } from "./roster.ts";

// What the GM may set by hand, outside any rule.

const NO_SUCH_LOT = refuse("That is no longer in the hold.");
const NO_SUCH_ENTRY = refuse("That entry has just been changed somewhere else.");

export function rename(company: Company, name: string): Company {
  return note({ ...company, name }, { kind: "roster", text: `${company.name} is renamed ${name}.` });
}

/** Nothing is eaten or paid for the days between. */
export function setDay(company: Company, day: number): Company {
  const text = `The GM moves the date ${day > company.day ? "on" : "back"} from day ${company.day} to day ${day}.`;
  return note({ ...withoutShortRest(company), day }, { kind: "note", text });
}

export function setPlayer(company: Company, id: string, player: string | null): CompanyChange {
  const character = memberOf(company, id);
  if (!character) return NO_SUCH_MEMBER;
  const { [id]: _former, ...others } = company.players;
  const text = player ? `${player} now plays ${character.name}.` : `${character.name} now has no player.`;
  return note({ ...company, players: player ? { ...others, [id]: player } : others }, { kind: "roster", text });
}

/** Sets what is left of a vehicle's shot or a character's hit dice. */
export function setLeft(
  company: Company,
  id: string,
  { key, label, most }: NamedResource,
  left: number,
): CompanyChange {
  const member = memberOf(company, id);
  if (!member) return NO_SUCH_MEMBER;
  const units = company.units.map((unit) =>
    unit === member ? { ...unit, spent: { ...unit.spent, [key]: most - left } } : unit,
  );
  return note(
    { ...company, units },
    { kind: "roster", text: `${member.name} now has ${left} of ${most} ${label.toLowerCase()}.` },
  );
}

function lotInWords({ name }: Lot, quantity: number): string {
  return `${quantity.toLocaleString("en")} × ${name}`;
}

export function addLot(company: Company, lot: Lot): CompanyChange {
  return inSteps(stow(company, lot), (stowed) =>
    note(stowed, { kind: "hold", text: `The hold takes in ${lotInWords(lot, lot.quantity)}.` }),
  );
}

/** A quantity of 0 takes the lot out of the hold. */
export function editLot(company: Company, name: string, changes: Partial<Lot>): CompanyChange {
  const before = lotNamed(company, name);
  if (!before) return NO_SUCH_LOT;
  const after = { ...before, ...changes };
  if ((lotNamed(company, after.name) ?? before) !== before) return refuse(`The hold lists ${after.name} already.`);
  const gain = after.quantity - before.quantity;
  const text = onlyStrings([
    after.name !== before.name && `${before.name} is now listed as ${after.name}.`,
    after.kind !== before.kind && `${after.name} now counts as ${after.kind}.`,
    gain !== 0 && `The hold ${gain > 0 ? "takes in" : "gives up"} ${lotInWords(after, Math.abs(gain))}.`,
    after.pounds !== before.pounds &&
      `${after.name} is weighed again, at ${after.pounds.toLocaleString("en")} lb each.`,
    after.worth !== before.worth && `${after.name} is valued at ${coinsInWords(after.worth)} each.`,
  ]).join(" ");
  const hold = company.hold.flatMap((lot) => (lot === before ? (after.quantity > 0 ? after : []) : lot));
  return text ? note({ ...company, hold }, { kind: "hold", text }) : company;
}

/** With `null` the entry is struck out. `seen` guards against a journal that has moved since it was shown. */
export function editEntry(
  company: Company,
  place: number,
  seen: CompanyEntry,
  changes: Partial<Pick<CompanyEntry, "text" | "private">> | null,
): CompanyChange {
  const { journal } = company;
  const entry = journal[place];
  if (entry?.text !== seen.text || entry.day !== seen.day) return NO_SUCH_ENTRY;
  if (!changes && entry.amount) return refuse("An entry that moves coins stays, so that the accounts add up.");
  return { ...company, journal: changes ? journal.with(place, { ...entry, ...changes }) : journal.toSpliced(place, 1) };
}
