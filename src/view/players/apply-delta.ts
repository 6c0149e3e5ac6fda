import { type Battle, STEADY_WIND } from "../../battle/battle.ts";
import { indexOfUnit, trackChanges } from "../../battle/unit-list-cache.ts";
import type { Unit } from "../../battle/unit.ts";
import { rngStateFromSeed } from "../../dice/roller.ts";
import {
  MAX_LOG_LINES,
  type PublicFacts,
  type PublicLogLine,
  type PublicUnit,
  type StateDelta,
} from "./public-types.ts";

/** What a players' screen knows: a battle that the same rules can preview, with blanks where the secrets would be. */
export interface KnownState {
  readonly battle: Battle;
  /** Each line keeps its number as earlier ones drop off. */
  readonly log: readonly (PublicLogLine & { readonly number: number })[];
}

const BLANK_SECRETS = {
  rngState: rngStateFromSeed(0),
  lessons: [],
  notes: "",
  windShifts: STEADY_WIND,
  waived: [],
} as const;

export function withBlankSecrets(unit: PublicUnit): Unit {
  return { ...unit, hidden: false, stance: null, shipyardId: null, poseBeforeRescale: null };
}

/** The changes are tracked, so that the spatial index and the like are amended and not rebuilt for the whole fleet. */
function withUpdates(known: readonly Unit[], updates: StateDelta["updates"]): readonly Unit[] {
  if (!updates) return known;
  const units = [...known];
  const changed: number[] = [];
  for (const update of updates) {
    const index = indexOfUnit(known, update.id);
    const unit = known[index];
    if (!unit) continue;
    units[index] = { ...unit, ...update };
    changed.push(index);
  }
  return trackChanges(known, units, changed);
}

function unitsAfter(known: readonly Unit[], { designs, added, removed, updates, order }: StateDelta): readonly Unit[] {
  const updated = withUpdates(known, updates);
  if (!(added ?? removed ?? order)) return updated;
  const gone = new Set(removed);
  const units = updated.filter(({ id }) => !gone.has(id));
  for (const { index, design: designIndex, ...unit } of added ?? []) {
    const design = designs?.[designIndex];
    if (design) units.splice(index, 0, withBlankSecrets({ ...unit, design }));
  }
  const indexes = new Map(order?.map((id, index) => [id, index]));
  return order ? units.sort((a, b) => (indexes.get(a.id) ?? 0) - (indexes.get(b.id) ?? 0)) : units;
}

export function applyDelta(known: KnownState | null, delta: StateDelta): KnownState {
  const before = delta.isSnapshot ? null : known;
  const { facts, lines = [], replacesLog } = delta;
  const units = unitsAfter(before?.battle.units ?? [], delta);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a snapshot has every fact
  const allFacts = { ...before?.battle, ...facts } as PublicFacts;
  const last = known?.log.at(-1)?.number ?? 0;
  const numbered = lines.map((line, index) => ({ ...line, number: last + 1 + index }));
  return {
    battle: units === before?.battle.units && !facts ? before.battle : { ...BLANK_SECRETS, ...allFacts, units },
    log: [...(replacesLog || !before ? [] : before.log), ...numbered].slice(-MAX_LOG_LINES),
  };
}
