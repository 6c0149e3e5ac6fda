import { record, type Timeline } from "../battle/timeline.ts";
import { changeTo, firstSave, latestSound, sharedEntries } from "../files/battle-journal.ts";
import { FileFault } from "../files/json-text.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { decide } from "../rules/decide.ts";
import { LONGEST_NAME } from "../rules/traits.ts";
import { JOURNALS, type Tip } from "./journals.ts";

// The battles kept in this browser.

/** What a tab last knew to be stored. */
export interface Receipt extends Tip {
  readonly timeline: Timeline;
}

export interface Loaded {
  readonly timeline: Timeline;
  /** Null if later saves are stored that make no sense. They are left alone, so this must go on as another battle. */
  readonly receipt: Receipt | null;
  /** The last save was damaged, and this is an earlier one. */
  readonly fellBack: boolean;
}

/** The name of a battle that is made from another. */
export function withSuffix(name: string, suffix: string): string {
  return name.slice(0, LONGEST_NAME - suffix.length) + suffix;
}

export function renamed(timeline: Timeline, name: string): Timeline {
  const result = decide({ battle: timeline.battle, books: BOOKS }, { do: "rename", name });
  return "entry" in result ? record(timeline, result.entry, result.battle) : timeline;
}

/** `repair` is called if the save is damaged, and may fetch what is missing from elsewhere. */
export async function loadBattle(id: string, repair?: () => Promise<void>): Promise<Loaded> {
  const journals = JOURNALS.battles;
  let lines = await journals.read(id);
  const lost = journals.lost.get(id);
  if (lost && repair) lines = await repair().then(() => journals.read(id));
  journals.lost.delete(id);
  const [last, cut] = [lines.at(-1), lost !== undefined && !lines.some(({ stamp }) => stamp === lost)];
  if (!last) throw new FileFault(cut ? "Its save is damaged." : "It is no longer in this browser's storage.");
  const { timeline, length } = latestSound(lines, BOOKS);
  const receipt = length === lines.length ? { id, stamp: last.stamp, timeline } : null;
  return { timeline, receipt, fellBack: cut || !receipt };
}

/** If the battle has been saved elsewhere since `last`, it is kept as a battle of its own, with a new id. */
export async function saveBattle(timeline: Timeline, last: Receipt | null, draft: boolean = false): Promise<Receipt> {
  const followed =
    last && (await JOURNALS.battles.follow(last, changeTo(timeline, sharedEntries(last.timeline, timeline))));
  const { id, stamp } = followed ?? (await JOURNALS.battles.begin(firstSave(timeline, draft ? "draft" : "kept")));
  return { id, stamp, timeline };
}
