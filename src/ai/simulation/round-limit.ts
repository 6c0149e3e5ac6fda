/** The rounds after which a run is undecided. It stands alone so that `--help` can give it without loading the rules. */
export const ROUND_LIMIT = 200;
