/** What `weathergage import` makes of a file. */
export interface ImportResult {
  /** For `--json`. */
  readonly found: object;
  readonly lines: readonly string[];
  /** Of the file that the app opens. */
  text(this: void): string;
  /** What to do with that file. */
  readonly nextStep: string;
}
