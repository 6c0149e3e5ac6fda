import { damageIn, type Note } from "../battle/events.ts";
import type { Entry, Timeline } from "../battle/timeline.ts";
import { allOf, counted, texts } from "../rules/words.ts";

/** An entry that starts more turns than this is folded into one line. */
const MOST_TURNS = 2;
const MOST_FATES = 4;

export interface DigestLine {
  /** Stays the same as the battle goes on. */
  readonly key: string;
  readonly note: Note;
  /** The lines that it sums up. */
  readonly folded?: readonly Note[];
}

function summaryOf(entry: Entry, turns: number): string {
  const shots = entry.flatMap((event) => (event.was === "fired" ? event.result : []));
  const damage = entry.reduce((sum, event) => sum + damageIn(event), 0);
  const collisions = entry.filter(({ was }) => was === "struck").length;
  const deeds = texts([
    shots.length > 0 && counted(shots.length, "shot"),
    shots.length > 0 && counted(shots.filter((result) => result !== "miss").length, "hit"),
    collisions > 0 && counted(collisions, "collision"),
    damage > 0 && `${damage.toLocaleString("en")} damage`,
  ]);
  return `${counted(turns, "turn")}: ${allOf(deeds) || "manoeuvres only"}.`;
}

function digest(entry: Entry): Omit<DigestLine, "key">[] {
  const notes = entry.flatMap((event) => (event.was === "noted" ? event.note : []));
  const turns = entry.filter((event) => event.was === "ruled" && "active" in event.changes).length;
  if (turns <= MOST_TURNS) return notes.map((note) => ({ note }));
  const fates = notes.filter(({ tone }) => tone === "fate");
  const round = notes.findLast(({ tone }) => tone === "round");
  const many = {
    note: { tone: "fate", text: `${counted(fates.length, "change")} of fortune.`, working: [] },
    folded: fates,
  } as const;
  return [
    { note: { tone: "gunnery", text: summaryOf(entry, turns), working: [] }, folded: notes },
    ...(fates.length > MOST_FATES ? [many] : fates.map((note) => ({ note }))),
    ...(round ? [{ note: round }] : []),
    ...notes.filter(({ tone }) => tone === "wind").map((note) => ({ note })),
  ];
}

const digests = new WeakMap<Entry, Omit<DigestLine, "key">[]>();

/** The last `most` lines of the log as the screen shows it, with the turns of a fleet summed up. */
export function digestOf({ entries, cursor }: Timeline, most: number): DigestLine[] {
  let lines: DigestLine[] = [];
  for (let place = cursor - 1; place >= 0 && lines.length < most; place--) {
    const entry = entries[place] ?? [];
    const known = digests.get(entry) ?? digest(entry);
    digests.set(entry, known);
    lines = [...known.map((line, index) => ({ ...line, key: `${place}.${index}` })), ...lines];
  }
  return lines.slice(-most);
}
