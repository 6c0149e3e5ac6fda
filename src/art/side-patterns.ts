import { LIVERIES, type Livery } from "./liveries.ts";

/** A patch of a sail, in shares of its cloth: along the spar, then out from it. */
export type SailPatch = readonly [uFrom: number, uTo: number, vFrom: number, vTo: number];

/** What tells a side apart when its colour cannot: the pattern of its sails, the cut of its flag. */
export interface SidePattern extends Livery {
  readonly sailPatches: readonly SailPatch[];
  /** Dyed cloth, for a colour that would vanish on cream. */
  readonly sailColour?: string;
  /** The flag's edge from the hoist's top to its bottom, as [0..1 along, -1..1 across]. */
  readonly flagShape: readonly (readonly [number, number])[];
}

// prettier-ignore
const PATTERNS: readonly Omit<SidePattern, keyof Livery>[] = [
  { // Stripes and a swallowtail.
    sailPatches: [[0.14, 0.28, 0, 1], [0.43, 0.57, 0, 1], [0.72, 0.86, 0, 1]],
    flagShape: [[0, -1], [1, -0.9], [0.6, 0], [1, 0.9], [0, 1]],
  },
  { // A band and a long streamer.
    sailPatches: [[0, 1, 0.38, 0.72]],
    flagShape: [[0, -1], [1.2, 0], [0, 1]],
  },
  { // Dipped ends and a pointed fly.
    sailPatches: [[0, 0.25, 0, 1], [0.75, 1, 0, 1]],
    flagShape: [[0, -1], [0.65, -1], [1, 0], [0.65, 1], [0, 1]],
  },
  { // Checks and a square banner.
    sailPatches: [[0, 0.25, 0, 0.55], [0.25, 0.5, 0.55, 1], [0.5, 0.75, 0, 0.55], [0.75, 1, 0.55, 1]],
    flagShape: [[0, -1.2], [0.75, -1.2], [0.75, 1.2], [0, 1.2]],
  },
  { // A cross and three tails.
    sailPatches: [[0.4, 0.6, 0, 1], [0, 1, 0.44, 0.68]],
    flagShape: [[0, -1], [0.95, -1.2], [0.62, -0.4], [1.05, 0], [0.62, 0.4], [0.95, 1.2], [0, 1]],
  },
  { // Two bars on black, and a flag with one long tail.
    sailPatches: [[0, 1, 0.3, 0.46], [0, 1, 0.64, 0.8]],
    sailColour: '#343a45',
    flagShape: [[0, -1.1], [1.15, -1], [0.6, -0.1], [0.6, 1.1], [0, 1.1]],
  },
  { // A broad pale and a slanted fly.
    sailPatches: [[0.3, 0.7, 0, 1]],
    flagShape: [[0, -1.1], [1.1, -1.1], [0.55, 1.1], [0, 1.1]],
  },
  { // A dipped foot and a deep fork.
    sailPatches: [[0, 1, 0.6, 1]],
    flagShape: [[0, -1], [1.2, -1.1], [0.3, 0], [1.2, 1.1], [0, 1]],
  },
  { // Halves, and a flag with one tongue.
    sailPatches: [[0, 0.5, 0, 1]],
    flagShape: [[0, -1.1], [0.55, -1.1], [0.55, -0.35], [1.15, 0], [0.55, 0.35], [0.55, 1.1], [0, 1.1]],
  },
  { // Three spots on black, and a narrow ribbon.
    sailPatches: [[0.1, 0.28, 0.35, 0.75], [0.41, 0.59, 0.35, 0.75], [0.72, 0.9, 0.35, 0.75]],
    sailColour: '#343a45',
    flagShape: [[0, -0.6], [1.2, -0.6], [1.2, 0.6], [0, 0.6]],
  },
];

export function sidePatternOf(index: number | null): SidePattern | undefined {
  if (index === null) return undefined;
  const livery = LIVERIES[index];
  const pattern = PATTERNS[index];
  return livery && pattern && { ...livery, ...pattern };
}
