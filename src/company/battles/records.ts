import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import type { Design, Unit, UnitRecord } from "../../battle/unit.ts";

const DIGEST_LENGTH = 16;

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** It ignores the order of keys, which saving and loading may change. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, withSortedKeys)))).slice(0, DIGEST_LENGTH);
}

const digests = memoizeByObject((design: Design) => ({ sheet: digestOf(design) }));

export function sheetOf(design: Design): string {
  return digests(design).sheet;
}

export function recordOf({ design, ...fields }: Unit): UnitRecord {
  return { ...fields, state: { ...fields.state }, sheet: sheetOf(design) };
}

/** The unit that a record stands for, with whichever of the designs it had. If it had none of them, it gets the last. */
export function unitOfRecord({ sheet, ...fields }: UnitRecord, first: Design, last: Design = first): Unit {
  return { ...fields, design: sheetOf(first) === sheet ? first : last };
}
