import { type Battle, STEADY_WIND } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { rngStateFromSeed } from "../../dice/roller.ts";
import {
  MAX_LOG_LINES,
  type PublicFacts,
  type PublicLogLine,
  type PublicUnit,
  type StateDelta,
} from "./public-state.ts";

/** What a players' screen knows: a battle that the same rules can preview, with blanks where the secrets would be. */
export interface KnownState {
  readonly battle: Battle;
  /** Each line keeps its number as earlier ones drop off. */
  readonly log: readonly (PublicLogLine & { readonly number: number })[];
}

const BLANKS = { luck: rngStateFromSeed(0), lessons: [], notes: "", windShifts: STEADY_WIND, waived: [] } as const;

function filledOut(unit: PublicUnit): Unit {
  return { ...unit, hidden: false, stance: null, papers: null, fix: null };
}

function unitsAfter(
  known: readonly Unit[],
  { designs, arrivals = [], departures, updates, order }: StateDelta,
): Unit[] {
  const [gone, changes] = [new Set(departures), new Map(updates?.map((update) => [update.id, update]))];
  const units = known
    .filter(({ id }) => !gone.has(id))
    .map((unit) => (changes.has(unit.id) ? { ...unit, ...changes.get(unit.id) } : unit));
  for (const { place, design: index, ...unit } of arrivals) {
    const design = designs?.[index];
    if (design) units.splice(place, 0, filledOut({ ...unit, design }));
  }
  const places = new Map(order?.map((id, place) => [id, place]));
  return order ? units.sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0)) : units;
}

export function applyDelta(known: KnownState | null, dispatch: StateDelta): KnownState {
  const before = dispatch.afresh ? null : known;
  const { facts, arrivals, departures, updates, order, lines = [], rewritten } = dispatch;
  const same = before && !(arrivals ?? departures ?? updates ?? order);
  const units = same ? before.battle.units : unitsAfter(before?.battle.units ?? [], dispatch);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a dispatch that begins afresh has every fact
  const standing = { ...before?.battle, ...facts } as PublicFacts;
  const last = known?.log.at(-1)?.number ?? 0;
  const numbered = lines.map((line, index) => ({ ...line, number: last + 1 + index }));
  return {
    battle: same && !facts ? before.battle : { ...BLANKS, ...standing, units },
    log: [...(rewritten || !before ? [] : before.log), ...numbered].slice(-MAX_LOG_LINES),
  };
}
