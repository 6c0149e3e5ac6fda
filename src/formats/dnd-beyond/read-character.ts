import type { Spell } from "../../battle/action.ts";
import { STANDARD_CONDITIONS } from "../../battle/creature-terms.ts";
import { proficiencyAt } from "../../rules/combat/d20.ts";
import { type CharacterBuild, featureKey, hitDiceOf, originLine, scoreList } from "../characters/character.ts";
import { Fields } from "../characters/fields.ts";
import { finishCreature } from "../characters/finish-creature.ts";
import { playFeatures } from "../characters/played-features.ts";
import { someOf } from "../characters/sheet-notes.ts";
import type { CreatureCatalogues, CreatureImport, ImportedCreature } from "../creatures/imported-creature.ts";
import { FileError } from "../file-error.ts";
import { ARMOUR_TYPES, classesOf, CustomValues, isRevised, worn } from "./beyond-sheet.ts";
import { featureNames, listFeatures } from "./features.ts";
import {
  type BeyondCharacter,
  BODY_ARMOUR,
  readAc,
  readAdvantages,
  readDefences,
  readMaxHp,
  readScores,
  readSenses,
  readSize,
  readSpeed,
} from "./figures.ts";
import { Modifiers } from "./modifiers.ts";
import { readTrainedRolls } from "./proficiencies.ts";
import { readSpells } from "./spells.ts";
import { readAttacks } from "./weapons.ts";

/** The custom values that change an attack, its damage or its DC, or what the character may wield. */
const FIGURE_TYPES = new Set([10, 11, 12, 13, 14, 15, 17, 30, 31, 33]);
/** In the order of their ids. */
const CONDITIONS = [...STANDARD_CONDITIONS, "exhaustion"].toSorted();

function warnOfUnread({ sheet, custom }: BeyondCharacter): void {
  if (custom.unread().some((type) => FIGURE_TYPES.has(type)))
    sheet.notes.warn("Some figures that were typed into the sheet for a weapon, spell or action are not counted.");
  const conditions = sheet
    .list("conditions")
    .map((each) => CONDITIONS[(each.number("id") ?? 0) - 1] ?? "an unknown one");
  if (conditions.length > 0) sheet.notes.warn(`Its conditions are not brought in: ${someOf(conditions)}.`);
  if (sheet.has("creatures.0"))
    sheet.notes.warn("Its companions and wild shapes are not brought in. Add them from the bestiary.");
}

function readCharacter(sheet: Fields, spells: readonly Spell[]): ImportedCreature {
  const classes = classesOf(sheet);
  if (classes.length === 0) throw new FileError("This D&D Beyond character has no class yet.");
  const level = sheet.notes.within(
    "Level",
    classes.reduce((sum, each) => sum + each.level, 0),
    1,
    30,
  );
  const modifiers = new Modifiers(sheet, classes);
  const build: CharacterBuild = {
    level,
    proficiency: proficiencyAt(level) + modifiers.highest(["bonus"], "proficiency-bonus"),
    scores: readScores(sheet, modifiers),
    classLevels: new Map(classes.map((each) => [each.name.toLowerCase(), each.level])),
    featureKeys: new Set(featureNames(sheet, classes).map(featureKey)),
    revised: classes.some(({ fields }) => isRevised(fields.at("definition"))),
    armoured: !!worn(sheet, BODY_ARMOUR),
    shield: !!worn(sheet, [ARMOUR_TYPES.shield]),
  };
  const character = { sheet, build, modifiers, custom: new CustomValues(sheet) };
  const hp = readMaxHp(character);
  const figures = {
    ac: readAc(character),
    speed: readSpeed(character),
    senses: readSenses(character),
    size: readSize(character),
    ...readTrainedRolls(character),
    ...readDefences(character),
  };
  const attacks = readAttacks(character);
  const casting = readSpells(character, classes, spells);
  const played = playFeatures({ ...build, attacks }, listFeatures(character, classes), sheet.notes);
  const features = [...played.features, ...readAdvantages(character), ...modifiers.reportUnplayed(sheet)];
  warnOfUnread(character);
  return finishCreature(
    {
      name: sheet.name(),
      text: originLine(sheet.name("race.fullName"), classes),
      kind: "humanoid",
      level,
      hp,
      hitDice: hitDiceOf(
        classes.map((each) => ({ ...each, faces: each.fields.number("definition.hitDice") })),
        sheet.notes,
      ),
      scores: scoreList(build.scores),
      ...figures,
      features,
      actions: [...attacks.actions, ...played.actions],
      ...casting,
    },
    {
      sourceId: sheet.has("id") ? `dndbeyond:${sheet.word("id")}` : undefined,
      hp: hp - (sheet.number("removedHitPoints") ?? 0),
      tempHp: sheet.number("temporaryHitPoints"),
    },
    sheet.notes,
  );
}

/** The character stands under `data`, under `character`, or by itself. */
export function readBeyondCharacter(value: unknown, { spells }: CreatureCatalogues): CreatureImport | null {
  const file = new Fields(value);
  const sheet = ["data", "character", ""]
    .map((path) => file.at(path))
    .find((each) => each.has("stats") && each.has("classes"));
  if (sheet) return { format: "a D&D Beyond character", creatures: [readCharacter(sheet, spells)], skipped: [] };
  if (file.has("success") && !file.flag("success") && file.has("message"))
    throw new FileError(
      "D&D Beyond sent an error in place of the character. Set its privacy to Public, and save the page again.",
    );
  return null;
}
