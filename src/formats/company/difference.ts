import { FileError } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";

/** One stretch of a list: so many of the old items from an index on, one old item changed, or new items. */
type ListPart =
  | { readonly from: number; readonly count: number }
  | { readonly from: number; readonly change: Difference }
  | { readonly add: readonly unknown[] };

/** How to make one JSON value from another. Among `keys`, `null` takes a key out. It is saved as it is. */
export type Difference =
  | { readonly to: unknown }
  | { readonly keys: Readonly<Record<string, Difference | null>> }
  | { readonly list: readonly ListPart[] };

function keyDifferences(before: Record<string, unknown>, after: Record<string, unknown>): Difference | undefined {
  const changes = Object.keys({ ...before, ...after }).flatMap((key): [string, Difference | null][] => {
    if (after[key] === undefined) return before[key] === undefined ? [] : [[key, null]];
    const change = differenceOf(before[key], after[key]);
    return change ? [[key, change]] : [];
  });
  return changes.length > 0 ? { keys: Object.fromEntries(changes) } : undefined;
}

function idOf(item: unknown): string | undefined {
  return isRecord(item) && typeof item.id === "string" ? item.id : undefined;
}

function joined(last: ListPart | undefined, part: ListPart): ListPart | undefined {
  if (last && "add" in last && "add" in part) return { add: [...last.add, ...part.add] };
  const follows = last && "count" in last && "count" in part && last.from + last.count === part.from;
  return follows ? { from: last.from, count: last.count + part.count } : undefined;
}

/** Between the ends that the lists share, an item is compared with the one of its `id`, or else of its place. */
function listDifference(before: readonly unknown[], after: readonly unknown[]): Difference | undefined {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const between = before.slice(head, before.length - tail);
  const placesById = new Map(between.map((item, place) => [idOf(item), place]));
  const parts = after.slice(head, after.length - tail).map((item, place): ListPart => {
    const id = idOf(item);
    const source = id === undefined || id === idOf(between[place]) ? place : (placesById.get(id) ?? Infinity);
    if (source >= between.length) return { add: [item] };
    const change = differenceOf(between[source], item);
    return change ? { from: head + source, change } : { from: head + source, count: 1 };
  });
  const list: ListPart[] = [];
  for (const part of [{ from: 0, count: head }, ...parts, { from: before.length - tail, count: tail }]) {
    const both = joined(list.at(-1), part);
    if (both) list.splice(-1, 1, both);
    else if (!("count" in part) || part.count > 0) list.push(part);
  }
  const isSame = before.length === after.length && list.length <= 1 && list.every((part) => "count" in part);
  return isSame ? undefined : { list };
}

/** It is `undefined` if the two would be saved alike. */
export function differenceOf(before: unknown, after: unknown): Difference | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return listDifference(before, after);
  return isRecord(before) && isRecord(after) ? keyDifferences(before, after) : { to: after };
}

function itemsOf(before: readonly unknown[], part: unknown): unknown[] {
  if (!isRecord(part)) throw new FileError("One of its changes cannot be read.");
  const from = Number(part.from);
  if (Array.isArray(part.add)) return part.add;
  return part.change ? [withDifference(before[from], part.change)] : before.slice(from, from + Number(part.count));
}

/** Whatever has not changed is shared with `before`. Throws a `FileError` if the difference does not fit it. */
export function withDifference(before: unknown, difference: unknown): unknown {
  if (isRecord(difference)) {
    const { keys, list } = difference;
    if ("to" in difference) return difference.to;
    if (Array.isArray(list) && Array.isArray(before))
      return list.reduce<unknown[]>((items, part) => items.concat(itemsOf(before, part)), []);
    if (isRecord(keys) && isRecord(before)) {
      const changed = Object.entries(keys).map(([key, change]) => [key, change && withDifference(before[key], change)]);
      const entries = Object.entries({ ...before, ...Object.fromEntries(changed) });
      return Object.fromEntries(entries.filter(([key]) => keys[key] !== null));
    }
  }
  throw new FileError("One of its changes cannot be read.");
}
