import { ARCS, DAMAGE_TYPES } from "../../battle/unit.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { countField, type TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { ownBatteries } from "../../rules/units/parts.ts";
import { traitRefusal } from "../../rules/units/traits.ts";
import { BALLISTA } from "../common/siege-weapons.ts";
import { allRoundWeapon, batteriesFor, moduleLabel, STARTER_MODULES } from "./module-catalogue.ts";
import { type BoatDesign, type BoatModule, LIMITS, MODULE_EFFECTS, type ModuleEffect } from "./schema.ts";
import { FOCUSES, WEIGHTS } from "./tables.ts";

// The form on which a GM defines modules. It shows one at a time, since there may be dozens.

const MAX_MODULES = 100;
const MAX_BONUS = 30;
const RESERVED_NAMES = ["hull", "crew", "helm", "weapon", "empty"];
const EFFECT_LABELS: Readonly<Record<ModuleEffect, string>> = {
  river: "River miles a day",
  sea: "Sea miles a day",
  armour: "Armour, off the AC",
  cargo: "Cargo slots",
  passengers: "Passengers",
  mounts: "Weapon mounts",
  navigation: "Navigation checks",
  work: "Work checks",
  boarding: "Boarding checks",
};

/** A form field, with a setter that returns the edited object. */
type EditableField<Of> = TraitField & { set(value: TraitValue): Of | Refusal };
type ModuleWeapon = NonNullable<BoatModule["weapon"]>;

function fieldsOf<Of extends object>(of: Of, list: readonly TraitField[]): EditableField<Of>[] {
  return list.map((field) => ({ ...field, set: (value) => ({ ...of, [field.key]: value }) }));
}

/** Turns the fields of a nested object into fields of the object that holds it. */
function nestedFields<Part extends object, Whole>(
  fields: readonly EditableField<Part>[],
  wholeWith: (part: Part) => Whole,
): EditableField<Whole>[] {
  return fields.map((field) => ({
    ...field,
    set(value) {
      const part = field.set(value);
      return isRefusal(part) ? part : wholeWith(part);
    },
  }));
}

function weaponFields(weapon: ModuleWeapon): EditableField<ModuleWeapon>[] {
  const { least, normal, long } = weapon.range;
  const ranges = fieldsOf(weapon.range, [
    countField("least", "Least range", least, 0, normal),
    countField("normal", "Normal range", normal, Math.max(1, least), long),
    countField("long", "Long range", long, normal, LIMITS.range),
  ]);
  return [
    {
      key: "damage",
      label: "Damage",
      kind: "dice",
      value: formatDice(weapon.damage),
      set: (value) => ({ ...weapon, damage: parseDice(String(value)) ?? weapon.damage }),
    },
    ...fieldsOf(weapon, [
      { key: "damageType", label: "Damage type", kind: "choice", choices: DAMAGE_TYPES, value: weapon.damageType },
      countField("bonus", "To hit", weapon.bonus, -MAX_BONUS, MAX_BONUS),
      { key: "arc", label: "Arc", kind: "choice", choices: ARCS, value: weapon.arc },
      { key: "lobs", label: "Lobs over cover", kind: "flag", value: weapon.lobs },
    ]),
    ...nestedFields(ranges, (range) => ({ ...weapon, range })),
  ];
}

function moduleFields(module: BoatModule): EditableField<BoatModule>[] {
  const { weapon, effects } = module;
  const effectFields = fieldsOf(
    effects,
    MODULE_EFFECTS.map((key) => countField(key, EFFECT_LABELS[key], effects[key] ?? 0, -LIMITS.effect, LIMITS.effect)),
  );
  const benefits = [
    ...nestedFields(effectFields, (all) => ({
      ...module,
      effects: Object.fromEntries(Object.entries(all).filter(([, amount]) => amount)),
    })),
    ...fieldsOf(module, [
      { key: "workshop", label: "Is a workshop", kind: "flag", value: module.workshop },
      { key: "ram", label: "Is a ram", kind: "flag", value: module.ram },
    ]),
  ];
  return [
    ...fieldsOf(module, [
      { key: "type", label: "Type", kind: "choice", choices: FOCUSES, value: module.type },
      { key: "weight", label: "Weight", kind: "choice", choices: WEIGHTS, value: module.weight },
      countField("staff", "Staff", module.staff, 0, LIMITS.staff),
      countField("cost", "Cost in gp", module.cost, 0, LIMITS.price),
      countField("upkeep", "Upkeep in gp a week", module.upkeep, 0, LIMITS.price),
      { key: "note", label: "Other benefit", kind: "text", blank: "none", value: module.note },
      { key: "slotless", label: "Takes no slots", kind: "flag", value: module.slotless },
    ]),
    {
      key: "weapon",
      label: "Is a weapon",
      kind: "flag",
      value: weapon !== null,
      set: (value) =>
        value
          ? {
              ...module,
              type: "battle",
              effects: {},
              workshop: false,
              ram: false,
              weapon: weapon ?? allRoundWeapon(BALLISTA),
            }
          : { ...module, weapon: null },
    },
    ...(weapon ? nestedFields(weaponFields(weapon), (armed) => ({ ...module, weapon: armed })) : benefits),
  ];
}

function withModules(design: BoatDesign, modules: BoatModule[]): BoatDesign {
  const weapons = ownBatteries(design).flatMap(({ weapon, count: copies }) =>
    new Array<string>(copies).fill(weapon.kind),
  );
  return {
    ...design,
    modules,
    batteries: [...batteriesFor(modules, weapons), ...design.batteries.filter(({ extra }) => extra)],
  };
}

function withCopy(design: BoatDesign, module: BoatModule, typed: string): BoatDesign | Refusal {
  const name = (typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
  if (!name) return refuse("A module's name needs a letter or a digit.");
  if (RESERVED_NAMES.includes(name) || design.modules.some((each) => each.name === name))
    return refuse(`The name "${moduleLabel({ name })}" is taken.`);
  if (design.modules.length >= MAX_MODULES) return refuse(`A design holds at most ${MAX_MODULES} modules.`);
  return { ...design, modules: [...design.modules, { ...module, name }], drafting: name };
}

export function figures(design: BoatDesign): EditableField<BoatDesign>[] {
  const { modules, drafting } = design;
  const module = modules.find(({ name }) => name === drafting) ?? modules[0];
  if (!module) return [];
  const others = modules.filter((each) => each !== module);
  const choices = modules.map(({ name }) => name);
  const removal: EditableField<BoatDesign> = {
    key: "delete",
    label: "Delete this module",
    kind: "flag",
    value: false,
    set: (value) => (value ? withModules(design, others) : design),
  };
  const fields: EditableField<BoatDesign>[] = [
    ...fieldsOf(design, [{ key: "drafting", label: "Module", kind: "choice", choices, value: module.name }]),
    {
      key: "copy",
      label: "New module, copied from it",
      kind: "text",
      blank: "its name",
      value: null,
      set: (value) => (value === null ? design : withCopy(design, module, String(value))),
    },
    ...nestedFields(moduleFields(module), (next) => withModules(design, modules.with(modules.indexOf(module), next))),
    ...(STARTER_MODULES.some(({ name }) => name === module.name) ? [] : [removal]),
  ];
  return fields.map((field) => ({ ...field, section: "Define a module" }));
}

export function withFigure(design: BoatDesign, key: string, value: TraitValue): BoatDesign | Refusal {
  const field = figures(design).find((each) => each.key === key);
  if (!field) return refuse(`This module has no "${key}".`);
  return traitRefusal(field, value) ?? field.set(value);
}
