import { quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { normalizeWord } from "../json/match-words.ts";
import { type HomebrewEntry, itemsOf, scalarText } from "./entry.ts";

// The `_mod` of a `_copy`: changes to the entry that is copied.

const MAX_REPLACEMENT_LENGTH = 500;

/** A change that is not made. Its message says why. */
export class UnsupportedModError extends Error {}

/** Names and types are left alone, as the site leaves them. */
function mapText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapText(each, change));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, each]) => [key, key === "name" || key === "type" ? each : mapText(each, change)]),
  );
}

/** A file's own pattern could take for ever to run, so only words are looked for: `(a|b)`, `\b` and escaped marks. */
function wordsPattern(source: string, flags: string): RegExp {
  const words = source.replace(/^\((?:\?:)?([^()]*)\)$/, "$1");
  if (!words || words.length > MAX_REPLACEMENT_LENGTH || /[*+?()[\]{}\\]/.test(words.replaceAll(/\\[b\W]/g, "")))
    throw new UnsupportedModError(`${quoted(source)} is a pattern, and only plain words are replaced`);
  return new RegExp(words, flags.includes("i") ? "gi" : "g");
}

function replacedText(value: unknown, mod: HomebrewEntry): unknown {
  const words = wordsPattern(String(scalarText(mod.replace) && mod.replace), scalarText(mod.flags));
  const replacement = typeof mod.with === "string" ? mod.with : scalarText(mod.with);
  if (replacement.length > MAX_REPLACEMENT_LENGTH) throw new UnsupportedModError("its new text is too long");
  return mapText(value, (text) => text.replaceAll(words, () => replacement));
}

function addToTags(value: unknown, tag: RegExp, { scalar }: HomebrewEntry): unknown {
  const raise = (_: string, start: string, digits: string): string => `${start}${Number(digits) + Number(scalar)}`;
  return mapText(value, (text) => text.replaceAll(tag, raise));
}

function mapNumbers(value: unknown, { prop, floor }: HomebrewEntry, change: (figure: number) => number): unknown {
  const one = (figure: unknown): unknown => {
    const result = change(Number(scalarText(figure) || Number.NaN));
    return Number.isNaN(result) ? figure : floor ? Math.floor(result) : result;
  };
  if (!isRecord(value)) return one(value);
  const wanted = normalizeWord(scalarText(prop));
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, wanted === "*" || wanted === key ? one(each) : each]),
  );
}

function withValueAt(value: unknown, [step, ...rest]: readonly string[], put: unknown): unknown {
  if (step === undefined) return put;
  if (Array.isArray(value))
    return value.map((each, index) => (String(index) === step ? withValueAt(each, rest, put) : each));
  const record = isRecord(value) ? value : {};
  return { ...record, [step]: withValueAt(record[step], rest, put) };
}

function labelOf(item: unknown): string {
  return normalizeWord(scalarText(isRecord(item) ? item.name : item));
}

function indexIn(list: readonly unknown[], wanted: unknown): number {
  if (isRecord(wanted) && wanted.regex !== undefined)
    throw new UnsupportedModError(
      `${quoted(scalarText(wanted.regex))} is a pattern, and items are found only by name or by index`,
    );
  if (isRecord(wanted)) return Number(wanted.index) < list.length ? Number(wanted.index) : -1;
  const label = labelOf(wanted);
  return list.findIndex((item) => labelOf(item) === label);
}

/** The value of one property after one change. */
export function applyMod(value: unknown, mod: HomebrewEntry): unknown {
  const [list, items] = [itemsOf(value), itemsOf(mod.items)];
  const spliced = (index: number, dropped: number): unknown[] => [
    ...list.slice(0, index),
    ...items,
    ...list.slice(index + dropped),
  ];
  switch (normalizeWord(scalarText(mod.mode))) {
    case "remove":
      return undefined;
    case "appendarr":
      return spliced(list.length, 0);
    case "prependarr":
      return spliced(0, 0);
    case "insertarr":
      return spliced(Number(mod.index) >= 0 ? Number(mod.index) : list.length, 0);
    case "appendifnotexistsarr": {
      const held = new Set(list.map((item) => JSON.stringify(item)));
      return [...list, ...items.filter((item) => !held.has(JSON.stringify(item)))];
    }
    case "replacearr":
    case "replaceorappendarr": {
      const index = indexIn(list, mod.replace);
      return spliced(index < 0 ? list.length : index, 1);
    }
    case "removearr": {
      const dropped = new Set([...itemsOf(mod.names), ...items].map(labelOf));
      return list.filter((item) => !dropped.has(labelOf(item)));
    }
    case "renamearr": {
      const names = new Map(
        itemsOf(mod.renames)
          .filter(isRecord)
          .map((each) => [labelOf(each.rename), each.with]),
      );
      return list.map((item) => (isRecord(item) ? { ...item, name: names.get(labelOf(item)) ?? item.name } : item));
    }
    case "appendstr":
      return [scalarText(value), scalarText(mod.str)]
        .filter(Boolean)
        .join(typeof mod.joiner === "string" ? mod.joiner : "");
    case "replacetxt":
      return replacedText(value, mod);
    case "setprop":
      return withValueAt(value, scalarText(mod.prop).split(".", 8).map(normalizeWord).filter(Boolean), mod.value);
    case "scalaraddprop":
      return mapNumbers(value, mod, (figure) => figure + Number(mod.scalar));
    case "scalarmultprop":
      return mapNumbers(value, mod, (figure) => figure * Number(mod.scalar));
    case "scalaraddhit":
      return addToTags(value, /(\{@hit )([+-]?\d+)/g, mod);
    case "scalaradddc":
      return addToTags(value, /(\{@dc )(\d+)/g, mod);
    default:
      throw new UnsupportedModError(`the mode ${quoted(scalarText(mod.mode))} is not known`);
  }
}
