import type { StatBlock } from "../../../battle/stat-block.ts";
import { modifier, proficiencyAt } from "../../../rules/combat/d20.ts";
import { MAX_NAME_LENGTH } from "../../../rules/limits.ts";
import { capitalised } from "../../../rules/words.ts";
import { unlessEmpty } from "../../json/without-blanks.ts";
import type { CreatureCatalogues, ImportedCreature } from "../imported-creature.ts";
import { checkEntryCount } from "../limits.ts";
import { asRemark } from "../prose/sentences.ts";
import { BlockNotes, type PrintedBlock } from "./printed-block.ts";
import { readDamageKinds, readImmunities } from "./read-defences.ts";
import { readEntries } from "./read-entries.ts";
import {
  readAc,
  readBonus,
  readChallenge,
  readDescription,
  readHitPoints,
  readSenses,
  readSpeeds,
} from "./read-figures.ts";
import { readSaves, readScores, readSkills } from "./read-scores.ts";
import { SpellcastingReader, type SpellSources } from "./read-spellcasting.ts";

/** Throws a `FileError`, whose message follows the creature's name, if it cannot be played at all. */
export function readPrintedBlock(
  printed: PrintedBlock,
  catalogues: CreatureCatalogues & SpellSources,
): ImportedCreature {
  const { name, fields, entries } = printed;
  checkEntryCount(entries.reduce((count, { choices = [] }) => count + 1 + choices.length, 0));
  const notes = new BlockNotes();
  notes.warnings.push(...printed.warnings);
  if (name.length > MAX_NAME_LENGTH) notes.warnings.push(`Its name is cut to ${MAX_NAME_LENGTH} characters.`);
  const { description = "", immunities = "", conditionImmunities = "" } = fields;
  const { scores, saves } = readScores(fields.scores ?? "", notes);
  const dexterity = modifier(scores[1]);
  const initiative = readBonus(fields.initiative ?? "");
  const figures = {
    ...readDescription(description, notes),
    challenge: readChallenge(fields.challenge ?? "", notes),
    ac: readAc(fields.ac ?? "", 10 + dexterity, notes),
    ...readHitPoints(fields.hp ?? "", notes),
    initiative: initiative === dexterity ? undefined : initiative,
    speed: readSpeeds(fields.speed ?? "", notes),
    scores,
    senses: readSenses(fields.senses ?? "", notes),
    saves: unlessEmpty({ ...saves, ...readSaves(fields.saves ?? "", notes) }),
    skills: unlessEmpty(readSkills(fields.skills ?? "", notes)),
    resistances: unlessEmpty(readDamageKinds("Resistances", fields.resistances ?? "", notes)),
    immunities: unlessEmpty(readImmunities(`${immunities};${conditionImmunities}`, notes)),
    vulnerabilities: unlessEmpty(readDamageKinds("Vulnerabilities", fields.vulnerabilities ?? "", notes)),
  };
  notes.leaveToGm("Other figures", fields.unknown ?? "");

  const casting = new SpellcastingReader(catalogues, notes);
  const others = entries.filter((entry) => !casting.take(entry));
  const proficiency = readBonus(fields.proficiency ?? "") ?? proficiencyAt(figures.challenge ?? 0);
  const { actions: unknownSpells, ...spells } = casting.finish({ ...figures, proficiency });
  const abilities = readEntries(others, unknownSpells, catalogues.bestiary, notes);
  const fights = abilities.actions?.some(({ attack, save, damage }) => (attack ?? save ?? damage) !== undefined);
  if (!fights && !spells.spellcasting)
    notes.warnings.push(abilities.actions ? "No attack, save or spell was read." : "No actions were read.");
  const colour = (["languages", "gear"] as const).flatMap((field) => {
    const text = asRemark(capitalised(field), fields[field] ?? "", notes.warnings);
    return text && /\p{L}/u.test(text) && !/^none$/i.test(text) ? { name: capitalised(field), text } : [];
  });
  // Its sheet gives its size already.
  const summary = description.replace(new RegExp(`^${figures.size} (?!or )`, "i"), "");
  const block: StatBlock = {
    name: name.slice(0, MAX_NAME_LENGTH).trim(),
    text: asRemark("Description", summary && `${capitalised(summary).replace(/\.$/, "")}.`, notes.warnings),
    ...figures,
    features: unlessEmpty([...notes.features, ...colour]),
    ...abilities,
    ...spells,
  };
  return { block, derived: notes.derived, warnings: notes.warnings };
}
