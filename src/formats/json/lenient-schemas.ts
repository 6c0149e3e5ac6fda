import * as z from "zod/mini";
import { firstIssue, listOf } from "../../battle/schema-parts.ts";
import { joinWithOr } from "../../rules/words.ts";
import { FileError, type JsonPath, quoted } from "../file-error.ts";
import { asFeet, asFlag, asNumber, asText, asWord } from "./coerce.ts";
import { isRecord } from "./is-record.ts";
import { matchWord, MAX_CHOICES_LISTED, unknownWordMessage } from "./match-words.ts";

// Schemas that read values as people type them, and say what is wrong in plain words.

function expecting(wanted: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `This is missing. It should be ${wanted}.` : `${quoted(input)} should be ${wanted}.`,
  };
}

export function word<const Word extends string>(noun: string, words: readonly Word[]): z.ZodMiniType<Word> {
  const wanted = words.length <= MAX_CHOICES_LISTED ? joinWithOr(words) : `a word such as "${words[0]}"`;
  const error = (issue: { input?: unknown }): string =>
    typeof issue.input === "string" ? unknownWordMessage(issue.input, noun, words) : expecting(wanted).error(issue);
  return z.pipe(
    z.transform((value) => asWord(value, words)),
    z.enum(words, { error }),
  );
}

function intBetween(least: number, most: number, noun: string): z.ZodMiniInt {
  const wanted = expecting(`a whole number${noun} from ${least} to ${most}`);
  return z.int(wanted).check(z.gte(least, wanted), z.lte(most, wanted));
}

export function wholeNumber(least: number, most: number): z.ZodMiniType<number> {
  return z.pipe(z.transform(asNumber), intBetween(least, most, ""));
}

/** A figure that need not be whole. */
export function decimal(least: number, most: number): z.ZodMiniType<number> {
  const wanted = expecting(`a number from ${least} to ${most}`);
  const read = (value: unknown): unknown =>
    typeof value === "string" && /^[+-]?\d+\.(?!\d{3}$)\d+$/.test(value.trim()) ? Number(value) : asNumber(value);
  return z.pipe(z.transform(read), z.number(wanted).check(z.gte(least, wanted), z.lte(most, wanted)));
}

export function cells(least: number, most: number): z.ZodMiniType<number> {
  return z.pipe(z.transform(asNumber), intBetween(least, most, " of cells"));
}

export function feet(least: number, most: number): z.ZodMiniType<number> {
  return z.pipe(z.transform(asFeet), intBetween(least, most, " of feet"));
}

export function text(shortest: number, longest: number, read: typeof asText = asText): z.ZodMiniType<string> {
  const wanted = expecting(`text of ${shortest} to ${longest} characters`);
  return z.pipe(z.transform(read), z.string(wanted).check(z.minLength(shortest, wanted), z.maxLength(longest, wanted)));
}

export const flag: z.ZodMiniType<boolean> = z.pipe(z.transform(asFlag), z.boolean(expecting("true or false")));

/** The schema of each list's items, which zod cannot see through `listOf`. The JSON Schema is made from it. */
export const LIST_ITEM_SCHEMAS = new WeakMap<z.core.$ZodType, z.ZodMiniType>();

export function list<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  const limit = z.maxLength(most, `This list is longer than the limit of ${most}.`);
  const schema = listOf(item, z.array(z.unknown(), expecting("a list in [ ]")).check(limit));
  LIST_ITEM_SCHEMAS.set(schema, item);
  return schema;
}

/** The object with its keys respelt as `keys` has them, and its `null`s left out. */
function withCanonicalKeys(value: unknown, keys: readonly string[]): unknown {
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== null);
  return Object.fromEntries(entries.map(([key, each]) => [matchWord(key, keys) ?? key, each]));
}

export function fields<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniType<z.infer<z.ZodMiniObject<Shape>>> {
  const keys = Object.keys(shape);
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? unknownWordMessage(issue.keys[0] ?? "", "key", keys)
      : expecting("an object in { }").error(issue);
  return z.pipe(
    z.transform((value) => withCanonicalKeys(value, keys)),
    z.strictObject(shape, { error }),
  );
}

export const record: z.ZodMiniType<Record<string, unknown>> = z.custom<Record<string, unknown>>(
  isRecord,
  expecting("an object in { }"),
);

export function parseOrThrow<Value>(schema: z.ZodMiniType<Value>, value: unknown, path: JsonPath = []): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = firstIssue(result.error);
  throw new FileError(issue.message, [...path, ...issue.path]);
}
