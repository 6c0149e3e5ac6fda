import type { TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import type { ShipStatBlock } from "../../rules/units/ship-stat-block.ts";

export type StatBlockChanges = Partial<ShipStatBlock>;
export type StatBlockField = TraitField & { set(value: TraitValue): StatBlockChanges };

export function numberField(
  section: string,
  label: string,
  value: number,
  [least, most, step = 1]: readonly [number, number, number?],
  set: (value: number) => StatBlockChanges,
): StatBlockField {
  const key = `${section} ${label}`;
  return { key, kind: "count", section, label, value, least, most, step, set: (typed) => set(Number(typed)) };
}

export function choiceField<Word extends string>(
  section: string,
  label: string,
  value: Word,
  choices: readonly Word[],
  set: (value: Word) => StatBlockChanges,
): StatBlockField {
  const picked = (typed: TraitValue): StatBlockChanges => set(choices.find((each) => each === typed) ?? value);
  return { key: `${section} ${label}`, kind: "choice", section, label, value, choices, set: picked };
}

export function flagField(
  section: string,
  label: string,
  value: boolean,
  set: (on: boolean) => StatBlockChanges,
): StatBlockField {
  return { key: `${section} ${label}`, kind: "flag", section, label, value, set: (typed) => set(typed === true) };
}
