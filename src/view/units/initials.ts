import type { Unit } from "../../battle/unit.ts";

/** "Ines Varga" is IV, "Raider 12" is R12 and "Odo" is Od. */
export function initialsOf(name: string): string {
  const words = name.split(/\s+/).map((word) => Array.from(word));
  const [first = [], last = []] = [words[0], words.at(-1)];
  if (words.length === 1) return first.slice(0, 2).join("");
  return [first[0], ...(/^\d+$/.test(last.join("")) ? last.slice(-2) : [last[0]])].join("");
}

/** Initials by id. Where two would be equal, the later name takes another of its letters, and a namesake a number. */
export function distinctInitials(people: readonly Pick<Unit, "id" | "name">[]): Map<string, string> {
  // Sorted, so that no counter changes when the order of play does.
  const sorted = people.toSorted((a, b) => ((a.name === b.name ? a.id < b.id : a.name < b.name) ? -1 : 1));
  const owners = new Map<string, string>();
  const clashing = sorted.filter(({ id, name }) => {
    const initials = initialsOf(name);
    if (!owners.has(initials)) owners.set(initials, id);
    return owners.get(initials) !== id;
  });
  const names = new Set(sorted.filter(({ id, name }) => owners.get(initialsOf(name)) === id).map(({ name }) => name));
  let number = 2;
  for (const { id, name } of clashing) {
    const [first = "", ...rest] = Array.from(name.replaceAll(/\s/g, ""));
    let initials = (names.has(name) ? [] : rest).map((letter) => first + letter).find((each) => !owners.has(each));
    while (initials === undefined || owners.has(initials)) initials = `${first}${number++}`;
    owners.set(initials, id);
    names.add(name);
  }
  return new Map([...owners].map(([initials, id]) => [id, initials]));
}
