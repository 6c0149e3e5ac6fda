export const FOCUSES = ["travel", "utility", "battle"] as const;
export const WEIGHTS = ["light", "standard", "heavy", "super-heavy"] as const;

/** `days` is the refit time for each step of the hull's size. */
export const WEIGHT_CLASSES = {
  light: { slots: 1, days: 1 },
  standard: { slots: 1, days: 2 },
  heavy: { slots: 2, days: 5 },
  "super-heavy": { slots: 3, days: 10 },
} as const;

/** Levels and sizes both run from 1 to this. */
export const MAX_LEVEL_OR_SIZE = 10;

type Bounds = readonly [least: number, most: number];

interface Level {
  readonly sizes: Bounds;
  readonly hp: number;
  readonly ac: number;
  /** In miles a day. `null` is no river travel. */
  readonly river: number | null;
  readonly sea: number;
  readonly slots: number;
  readonly mounts: Bounds;
  readonly cost: number;
  readonly upkeep: number;
}

const LEVELS: readonly Level[] = (
  [
    [[1, 2], 40, 10, 40, 0, 5, [0, 0], 250, 1],
    [[1, 3], 70, 10, 60, 20, 7, [1, 5], 800, 2],
    [[1, 4], 110, 9, 80, 40, 10, [2, 6], 2500, 5],
    [[2, 5], 160, 9, 100, 60, 15, [2, 8], 6000, 10],
    [[2, 6], 220, 8, 120, 80, 25, [3, 10], 10_200, 18],
    [[3, 7], 290, 8, null, 100, 35, [4, 12], 20_500, 30],
    [[4, 8], 370, 7, null, 120, 50, [5, 14], 50_000, 50],
    [[5, 9], 460, 7, null, 140, 75, [6, 20], 100_000, 80],
    [[6, 10], 560, 6, null, 160, 80, [7, 36], 2_000_000, 120],
    [[8, 10], 680, 6, null, 180, 100, [8, 50], 4_000_000, 180],
  ] as const
).map(([sizes, hp, ac, river, sea, slots, mounts, cost, upkeep]) => ({
  sizes,
  hp,
  ac,
  river,
  sea,
  slots,
  mounts,
  cost,
  upkeep,
}));

interface SizeClass {
  readonly hull: string;
  /** In feet. */
  readonly length: Bounds;
  readonly draft: Bounds;
  readonly access: "yes" | "main channels" | "marginal" | "no";
  readonly crew: number;
  readonly passengers: number;
  readonly cargo: number;
  readonly hpTimes: number;
  /** These three are added to the level's. */
  readonly ac: number;
  readonly river: number;
  readonly sea: number;
}

const SIZE_CLASSES: readonly SizeClass[] = (
  [
    ["skiff", [6, 20], [1, 2], "yes", 1, 8, 20, 1, 0],
    ["launch", [20, 35], [2, 3], "yes", 3, 12, 60, 2, 0],
    ["sloop", [35, 60], [3, 6], "yes", 6, 24, 120, 4, -1],
    ["cutter", [60, 90], [6, 9], "main channels", 10, 48, 200, 6, -1],
    ["brigantine", [90, 130], [9, 12], "marginal", 16, 100, 320, 10, -2],
    ["galleon", [130, 200], [12, 18], "no", 28, 240, 480, 14, -3],
    ["heavy galleon", [200, 300], [18, 24], "no", 45, 400, 640, 16, -4],
    ["dreadnought", [300, 450], [24, 30], "no", 70, 1200, 800, 20, -5],
    ["arc-carrier", [450, 700], [30, 40], "no", 120, 3600, 1000, 24, -6],
    ["ley-flagship", [700, 1000], [40, 60], "no", 200, 6000, 1400, 30, -7],
  ] as const
).map(([hull, length, draft, access, crew, passengers, cargo, hpTimes, ac], steps) => ({
  hull,
  length,
  draft,
  access,
  crew,
  passengers,
  cargo,
  hpTimes,
  ac,
  river: 30 - 10 * steps,
  sea: 10 * steps,
}));

function rowOf<Row>(table: readonly Row[], rank: number): Row {
  const row = table[rank - 1];
  if (!row) throw new Error(`There is no level or size ${rank}`);
  return row;
}

export function levelRow(level: number): Level {
  return rowOf(LEVELS, level);
}

export function sizeRow(size: number): SizeClass {
  return rowOf(SIZE_CLASSES, size);
}
