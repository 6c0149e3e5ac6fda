export type TraitValue = string | number | boolean | readonly string[] | null;
export type TraitValues = Readonly<Record<string, TraitValue>>;

/**
 * A figure that a scenario or the GM may set. One description serves the file, the form and the check.
 * `key` names a condition, or else a field of the book's state, the unit's berth or the unit.
 * A trait with `blank` may be `null`, and `blank` says what that means.
 */
export type Trait = {
  readonly key: string;
  readonly label: string;
  readonly blank?: string;
  /** The key of another trait that a scenario sets to the same, unless it gives that one too. */
  readonly implies?: string;
  /** Its heading in the shipyard. Such traits are set before the rest, in the order that their book lists them. */
  readonly section?: string;
  /** It is no part of the build, but lasts from one battle to the next, as hit points and crew do. */
  readonly lasts?: boolean;
} & (
  | { readonly kind: "flag" }
  | { readonly kind: "text" }
  | { readonly kind: "dice" }
  | { readonly kind: "list"; readonly choices: readonly string[]; readonly most: number }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "count"; readonly least: number; readonly most: number; readonly step?: number }
);
