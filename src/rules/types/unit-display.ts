/** What its picture shows beyond its stat block. */
export interface RigAppearance {
  readonly sails: boolean;
  readonly oars: boolean;
  /** The animals that pull it, which take up the foremost `feet` of its length. */
  readonly team?: {
    readonly feet: number;
    readonly animals: readonly { readonly kind: string; readonly down: boolean }[];
  };
}

export type LabelledValue = readonly [label: string, value: string];

export interface UnitSheet {
  /** "Masterwork sloop" */
  readonly kind: string;
  readonly summary: string;
  /** Hit points at which something changes. */
  readonly breakPoints: readonly number[];
  /** The few figures that matter every turn. */
  readonly vitals: readonly LabelledValue[];
  readonly statBlock: readonly LabelledValue[];
}
