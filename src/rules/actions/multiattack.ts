import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import type { Design, Unit } from "../../battle/unit.ts";
import { actionsOfDesign, nameKey } from "./known-actions.ts";

/** Each place in a run of attacks, as the names that may fill it. */
type AttackRun = readonly (readonly string[])[];

const DEED = "attack with ";

/** Its Multiattacks, and for each `count` an Attack action with any weapons that allow so many. */
const runsOf = memoizeByObject((design: Design): readonly AttackRun[] => {
  const counted = actionsOfDesign(design).flatMap(({ action: { name, count = 1 } }) =>
    count > 1 ? { name, count } : [],
  );
  return [
    ...(design.abilities?.multiattack ?? []).map((run) => run.map((place) => place.split("|").map(nameKey))),
    ...counted.map(({ count }) =>
      new Array<string[]>(count).fill(counted.filter((each) => each.count >= count).map(({ name }) => nameKey(name))),
    ),
  ];
});

/** Whether each attack can be given a place of its own. A place that is taken is freed if its attack fits elsewhere. */
function fits(attacks: readonly string[], run: AttackRun): boolean {
  const takenBy = new Map<number, string>();
  const seat = (attack: string, tried: Set<number>): boolean =>
    run.some((names, place) => {
      if (tried.has(place) || !names.includes(attack)) return false;
      tried.add(place);
      const sitter = takenBy.get(place);
      if (sitter !== undefined && !seat(sitter, tried)) return false;
      takenBy.set(place, attack);
      return true;
    });
  return attacks.every((attack) => seat(attack, new Set()));
}

function attacksMade({ thisTurn = [] }: Unit): string[] {
  return thisTurn.filter((deed) => deed.startsWith(DEED)).map((deed) => deed.slice(DEED.length));
}

/** Whether an Attack or Multiattack that is already paid for still has room for this action. */
export function continuesAttack(unit: Unit, name: string): boolean {
  const made = attacksMade(unit);
  return made.length > 0 && runsOf(unit.design).some((run) => fits([...made, nameKey(name)], run));
}

/** The unit's deeds once it has used the action, which goes on with the open run, or begins one, or is no part of any. */
export function deedsAfterAction(unit: Unit, name: string): readonly string[] {
  const { thisTurn = [] } = unit;
  const deed = DEED + nameKey(name);
  if (continuesAttack(unit, name)) return [...thisTurn, deed];
  const begins = runsOf(unit.design).some((run) => fits([nameKey(name)], run));
  return begins ? [...withoutOpenAttack(thisTurn), deed] : thisTurn;
}

export function withoutOpenAttack(deeds: readonly string[]): string[] {
  return deeds.filter((deed) => !deed.startsWith(DEED));
}

/** The most attacks that one action can buy if this is among them. */
export function runLength(unit: Unit, name: string): number {
  return runsOf(unit.design).reduce((most, run) => (fits([nameKey(name)], run) ? Math.max(most, run.length) : most), 1);
}

/** The most attacks that an Attack or Multiattack which is already paid for has room for. */
export function attacksLeft(unit: Unit): number {
  const made = attacksMade(unit);
  if (made.length === 0) return 0;
  return runsOf(unit.design).reduce(
    (most, run) => (fits(made, run) ? Math.max(most, run.length - made.length) : most),
    0,
  );
}
