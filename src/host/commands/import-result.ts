/** What `weathergage import` makes of a file. */
export interface ImportResult {
  /** For `--json`. */
  readonly found: object;
  readonly lines: readonly string[];
  /** The contents of the file that `--out` writes. */
  text(this: void): string;
  /** What to do with that file. */
  readonly nextStep: string;
}
