import { ABILITIES, type Ability, type Skill, SKILL_ABILITIES } from "../../battle/creature-terms.ts";
import { modifier, proficiencyAt } from "../../rules/combat/d20.ts";
import { groupBy } from "../../rules/group-by.ts";
import { capitalised } from "../../rules/words.ts";
import type { Fields } from "../characters/fields.ts";
import { type RollTerms, flatPart, hasDice } from "../characters/rolls.ts";
import type { Addend, SheetNotes } from "../characters/sheet-notes.ts";
import { abilityNamed } from "../creatures/prose/sentences.ts";
import { FileError, quoted } from "../file-error.ts";
import { asFlag } from "../json/coerce.ts";
import { type EffectChange, effectChanges } from "./active-effects.ts";
import { readFormula } from "./formula.ts";

const MAX_CLASSES = 20;
const ITEM_TYPES =
  "weapon equipment consumable tool loot container backpack race background class subclass feat spell facility".split(
    " ",
  );
/** The figures that an effect may change with no result in a fight, or only for a weapon that the actor lacks. */
const HARMLESS_PATHS =
  /^(?:traits\.(?:armorprof|weaponprof|toolprof|languages)|bonuses\.[mr]wak|tools\.|currency|details\.(?!type)|atl\.|token\.|name$|img$|attributes\.(?:encumbrance|attunement|hd|senses\.special)|skills\.\w+\.bonuses\.passive|abilities\.\w+\.max|flags\.dnd5e\.(?:powerfulbuild|observantfeat))/;

// oxfmt-ignore
export const SKILL_KEYS: ReadonlyMap<string, Skill> = new Map([
  ["acr", "acrobatics"], ["ani", "animal handling"], ["arc", "arcana"], ["ath", "athletics"], ["dec", "deception"],
  ["his", "history"], ["ins", "insight"], ["itm", "intimidation"], ["inv", "investigation"], ["med", "medicine"],
  ["nat", "nature"], ["prc", "perception"], ["prf", "performance"], ["per", "persuasion"], ["rel", "religion"],
  ["slt", "sleight of hand"], ["ste", "stealth"], ["sur", "survival"],
]);

/** What `@name` stands for in one formula alone, such as `@mod`. */
export type LocalReferences = Readonly<Record<string, number>>;

export interface FoundryClass {
  readonly item: Fields;
  readonly name: string;
  readonly identifier: string;
  readonly level: number;
}

function slug(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z\d]+/g, "-");
}

export function identifierOf(item: Fields): string {
  return item.word("system.identifier") || slug(item.name());
}

/** The value of each `@scale.class.name` at the actor's level. */
function scaleValues(
  items: readonly Fields[],
  classes: readonly FoundryClass[],
  level: number,
): Map<string, string | number> {
  const values = new Map<string, string | number>();
  for (const item of items) {
    const owner = classes.find((each) => each.item === item || each.identifier === item.word("system.classIdentifier"));
    for (const scale of item.list("system.advancement").filter((each) => each.word("type") === "scalevalue")) {
      const steps = scale.entries("configuration.scale").filter(([from]) => Number(from) <= (owner?.level ?? level));
      const step = steps.at(-1)?.[1];
      const path = `scale.${identifierOf(item)}.${scale.word("configuration.identifier") || slug(scale.name("title"))}`;
      const [count, faces] = [
        step?.number("number") ?? step?.number("n"),
        step?.number("faces") ?? step?.number("die"),
      ];
      const whole = faces ? `${count ?? ""}d${faces}` : step?.word("value") || 0;
      const parts = {
        "": whole,
        ".value": whole,
        ".die": `d${faces}`,
        ".denom": `d${faces}`,
        ".faces": faces ?? 0,
        ".number": count ?? 1,
      };
      for (const [part, value] of Object.entries(parts)) values.set(path + part, value);
    }
  }
  return values;
}

/** An actor's `system` as Foundry prepares it: each figure is read with the enabled effects applied to it. */
export class ActorData {
  readonly actor: Fields;
  readonly notes: SheetNotes;
  readonly items: readonly Fields[];
  readonly classes: readonly FoundryClass[];
  readonly isCharacter: boolean;
  readonly level: number;
  private readonly changes: ReadonlyMap<string, EffectChange[]>;
  private readonly unread: Set<string>;
  private readonly scales: ReadonlyMap<string, string | number>;
  private readonly numbers = new Map<string, number | undefined>();

  constructor(actor: Fields) {
    this.actor = actor;
    this.notes = actor.notes;
    this.items = actor.list("items");
    for (const item of this.items.filter((each) => !ITEM_TYPES.includes(each.word("type"))))
      this.notes.warn(
        `${item.name() || "An item"} is of the unknown type ${quoted(item.word("type"))}, and is left out.`,
      );
    this.isCharacter = actor.word("type") === "character";
    this.classes = this.itemsOfType("class").map((item) => ({
      item,
      name: item.name(),
      identifier: identifierOf(item),
      level: this.notes.within(`${item.name()} level`, item.number("system.levels") ?? 1, 1, 30),
    }));
    if (this.classes.length > MAX_CLASSES) throw new FileError(`An actor has at most ${MAX_CLASSES} classes.`);
    this.level = this.notes.within(
      "Level",
      this.classes.reduce((sum, { level }) => sum + level, 0),
      0,
      30,
    );
    this.changes = groupBy(effectChanges(actor, this.items), ({ path }) => path);
    this.unread = new Set(this.changes.keys());
    this.scales = scaleValues(this.items, this.classes, this.level);
  }

  get proficiency(): number {
    const challenge = Math.min(30, this.number("details.cr") ?? 0);
    const usual = this.actor.word("type") === "vehicle" ? 0 : proficiencyAt(Math.max(this.level, challenge));
    return this.number("attributes.prof", usual) ?? usual;
  }

  itemsOfType(...types: string[]): Fields[] {
    return this.items.filter((item) => types.includes(item.word("type")));
  }

  /** As it is stored, before any effect. */
  stored(path: string): Fields {
    return this.actor.at(path.startsWith("flags.") ? path : `system.${path}`);
  }

  private changesTo(path: string): EffectChange[] {
    this.unread.delete(path.toLowerCase());
    return this.changes.get(path.toLowerCase()) ?? [];
  }

  /** `base` stands in for what is stored. A figure is worked out once, so effects that refer to each other come to an end. */
  number(path: string, base?: number): number | undefined {
    if (this.numbers.has(path)) return this.numbers.get(path);
    this.numbers.set(path, base);
    const stored = this.stored(path);
    let number = base ?? (stored.has("") ? this.amount(stored.text(), `"${path}"`) : undefined);
    for (const { source, mode, value } of this.changesTo(path)) {
      this.numbers.set(path, number);
      const [before, by] = [number ?? 0, this.amount(value, source)];
      if (by === undefined) continue;
      const results = {
        multiply: before * by,
        add: before + by,
        downgrade: Math.min(before, by),
        upgrade: Math.max(before, by),
        override: by,
      };
      if (mode && mode !== "custom") number = results[mode];
      else this.notes.warn(`${source}: its change to "${path}" needs a module, and is not counted.`);
      if (number !== before && number !== undefined) this.notes.derive(`${source} makes "${path}" ${number}.`);
    }
    this.numbers.set(path, number);
    return number;
  }

  word(path: string): string {
    return this.changesTo(path).at(-1)?.value.toLowerCase() ?? this.stored(path).word();
  }

  flag(path: string): boolean {
    return asFlag(this.changesTo(path).at(-1)?.value.replace(/^1$/, "true") ?? this.stored(path).value) === true;
  }

  words(path: string): string[] {
    const words = new Set(this.stored(path).words(""));
    for (const { mode, value } of this.changesTo(path)) {
      if (mode === "override") words.clear();
      if (value.startsWith("-")) words.delete(value.slice(1).toLowerCase());
      else words.add(value.toLowerCase());
    }
    return [...words];
  }

  /** A bonus is a formula on the sheet, to which each effect adds its own. */
  formulas(path: string): { source: string; value: string }[] {
    const all = [
      { source: "the sheet's own bonus", value: this.stored(path).text(), mode: "add" },
      ...this.changesTo(path),
    ];
    const last = all.findLastIndex(({ mode }) => mode === "override");
    return all.slice(Math.max(0, last)).filter(({ value }) => value);
  }

  bonuses(...paths: string[]): Addend[] {
    return paths
      .flatMap((path) => this.formulas(path))
      .map(({ source, value }) => [source, Math.floor(this.amount(value, source) ?? 0)]);
  }

  score(ability: Ability): number {
    return this.number(`abilities.${ability.slice(0, 3)}.value`) ?? this.notes.assume(capitalised(ability), 10);
  }

  modifier(ability: Ability | undefined): number {
    return ability ? modifier(this.score(ability)) : 0;
  }

  /** With none set, the best of the three that spells are cast with. */
  get castingAbility(): Ability {
    const given = [
      this.word("attributes.spellcasting"),
      ...this.classes.map(({ item }) => item.word("system.spellcasting.ability")),
    ];
    return (
      given.map(abilityNamed).find(Boolean) ??
      ABILITIES.slice(3).reduce((a, b) => (this.score(b) > this.score(a) ? b : a))
    );
  }

  dc(ability: Ability): number {
    return 8 + this.proficiency + this.modifier(ability) + (this.number("bonuses.spell.dc") ?? 0);
  }

  /** A grapple's DC is the grappler's passive Athletics. */
  private passive(key: string): number | undefined {
    const skill = SKILL_KEYS.get(key);
    const trained = Math.floor((this.number(`skills.${key}.value`) ?? 0) * this.proficiency);
    return skill && 10 + this.modifier(SKILL_ABILITIES[skill]) + trained;
  }

  /** What `@path` stands for in a formula. */
  reference(path: string): string | number | undefined {
    const [group, name = "", figure] = path.split(".");
    const ability = abilityNamed(name);
    if (group === "scale") return this.scales.get(path);
    if (group === "classes" && figure === "levels")
      return this.classes.find(({ identifier }) => identifier === name)?.level ?? 0;
    if (group === "abilities" && ability && figure === "mod") return this.modifier(ability);
    if (group === "abilities" && ability && figure === "dc") return this.dc(ability);
    if (group === "skills" && figure === "passive") return this.passive(name);
    if (path === "prof" || path === "attributes.prof") return this.proficiency;
    if (path === "details.level") return this.level;
    if (/^attributes\.spell\.?dc$/.test(path)) return this.dc(this.castingAbility);
    if (/^attributes\.spell\.?mod$/.test(path)) return this.modifier(this.castingAbility);
    return /^(?:abilities\.\w+\.value|details\.cr|attributes\.(?:hp\.max|movement\.(?:walk|swim|fly)))$/.test(path)
      ? this.number(path)
      : undefined;
  }

  /** Warns of a formula that cannot be worked out, in the name of its `owner`. */
  roll(formula: string, owner: string, local: LocalReferences = {}): RollTerms | undefined {
    const result = readFormula(formula, (path) =>
      Object.hasOwn(local, path) ? local[path] : this.reference(path.toLowerCase()),
    );
    if (!result) this.notes.warn(`${capitalised(owner)}: ${quoted(formula)} cannot be worked out, and is not counted.`);
    else if (result.simplified)
      this.notes.warn(`${capitalised(owner)}: the dice of ${quoted(formula)} are rolled once, and all are kept.`);
    return result?.sum;
  }

  amount(formula: string, owner: string, local?: LocalReferences): number | undefined {
    const sum = this.roll(formula, owner, local);
    if (sum && hasDice(sum)) this.notes.warn(`${capitalised(owner)}: the dice of ${quoted(formula)} are not counted.`);
    return sum && flatPart(sum);
  }

  /** Call it last. */
  warnOfUnreadChanges(): void {
    for (const path of this.unread)
      if (!HARMLESS_PATHS.test(path))
        for (const { source } of this.changes.get(path) ?? [])
          this.notes.warn(`${source}: its change to "${path}" is not counted.`);
  }
}
