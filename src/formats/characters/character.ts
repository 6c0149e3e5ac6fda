import type { Action } from "../../battle/action.ts";
import { ABILITIES, type Ability } from "../../battle/creature-terms.ts";
import type { StatBlock } from "../../battle/stat-block.ts";
import { parseDice } from "../../dice/notation.ts";
import { nameKey } from "../../rules/actions/known-actions.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { capitalised } from "../../rules/words.ts";
import type { Addend, SheetNotes } from "./sheet-notes.ts";

export type AbilityScores = Readonly<Record<Ability, number>>;
export type PassiveFeature = NonNullable<StatBlock["features"]>[number];

/** What weapons, spells and class features are worked out from, whichever tool it came from. */
export interface CharacterBuild {
  readonly level: number;
  readonly proficiency: number;
  readonly scores: AbilityScores;
  /** By the class's name in lower case. */
  readonly classLevels: ReadonlyMap<string, number>;
  /** The `featureKey` of each of its features, feats and fighting styles. */
  readonly featureKeys: ReadonlySet<string>;
  /** It was built by the rules of 2024. */
  readonly revised: boolean;
  readonly armoured: boolean;
  readonly shield: boolean;
}

export interface LimitedUses {
  readonly most: number;
  readonly spent: number;
  readonly recovers: "short" | "long";
}

/** A feature as a file has it. */
export interface ListedFeature {
  readonly name: string;
  readonly uses?: LimitedUses | undefined;
  /** What the file's own figures make of it. They are played if the feature is not one of the SRD's. */
  readonly actions: readonly Action[];
}

export function byAbility(figure: (ability: Ability, index: number) => number): AbilityScores {
  const [strength = 0, dexterity = 0, constitution = 0, intelligence = 0, wisdom = 0, charisma = 0] =
    ABILITIES.map(figure);
  return { strength, dexterity, constitution, intelligence, wisdom, charisma };
}

export function abilityAddend({ scores }: Pick<CharacterBuild, "scores">, ability: Ability): Addend {
  return [capitalised(ability), modifier(scores[ability])];
}

export function saveDc(build: CharacterBuild, ability: Ability): number {
  return 8 + build.proficiency + modifier(build.scores[ability]);
}

/** A feature that comes from a feat or an item, with no level in its class, goes by the character's level. */
export function levelIn({ classLevels, level }: CharacterBuild, className: string): number {
  return classLevels.get(className) ?? level;
}

/** How many of these levels it has reached. */
export function stepsAt(level: number, steps: readonly number[]): number {
  return steps.filter((step) => level >= step).length;
}

/** "Channel Divinity: Turn Undead", "Breath Weapon - White" and "Rage (Enter)" each go by the name in the middle. */
export function featureKey(name: string): string {
  return nameKey(
    name
      .replace(/^metamagic - /i, "")
      .replace(/ (?:\(|[-–] ).*/, "")
      .replace(/^.*: /, ""),
  );
}

export function hasFeature({ featureKeys }: Pick<CharacterBuild, "featureKeys">, name: string): boolean {
  return featureKeys.has(featureKey(name));
}

export function scoreList({
  strength,
  dexterity,
  constitution,
  intelligence,
  wisdom,
  charisma,
}: AbilityScores): StatBlock["scores"] {
  return [strength, dexterity, constitution, intelligence, wisdom, charisma];
}

/** A stat block has one kind of hit die, so a character of several classes has that of its highest. */
export function hitDiceOf(
  classes: readonly { level: number; faces: number | undefined }[],
  notes: SheetNotes,
): string | undefined {
  const [highest] = classes.toSorted((a, b) => b.level - a.level);
  const hitDice = `${classes.reduce((sum, { level }) => sum + level, 0)}d${highest?.faces}`;
  if (!parseDice(hitDice)) return undefined;
  if (classes.some(({ faces }) => faces !== highest?.faces))
    notes.derive(`Hit dice ${hitDice}: all are taken to be its highest class's.`);
  return hitDice;
}

/** "High Elf Wizard 15." */
export function originLine(species: string, classes: readonly { name: string; level: number }[]): string {
  return `${`${species} ${classes.map(({ name, level }) => `${name} ${level}`).join(", ")}`.trim().slice(0, 200)}.`;
}

const ROUNDS_IN: ReadonlyMap<string, number> = new Map([
  ["turn", 1],
  ["round", 1],
  ["minute", 10],
  ["hour", 600],
  ["day", 14_400],
]);

export function roundsOf(count: number | undefined, unit: string): number | undefined {
  return Math.ceil(Math.max(0, count ?? 0) * (ROUNDS_IN.get(unit) ?? 0)) || undefined;
}
