import { OddsAccumulator } from "../../ai/simulation/odds.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import { openPosition } from "./open-file.ts";
import { bar, oddsJson, oddsReport } from "./simulate-report.ts";
import { simulateInThreads } from "./simulate-threads.ts";

const REDRAW_MS = 100;
const BAR_WIDTH = 20;

export interface SimulateOptions {
  readonly runs: number;
  readonly rounds: number;
  readonly seed?: number;
  readonly json?: boolean;
}

/** Keeps one line of a terminal up to date, and returns a function that clears it. A pipe gets nothing. */
function showProgress(line: () => string): () => void {
  const { stderr } = process;
  if (!stderr.isTTY) return () => {};
  const draw = (text: string): boolean => stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}\u001B[K`);
  const timer = setInterval(() => draw(line()), REDRAW_MS).unref();
  draw(line());
  return () => {
    clearInterval(timer);
    draw("");
  };
}

export async function simulate(file: string, { runs, rounds, seed, json }: SimulateOptions): Promise<void> {
  const { refused, ...position } = await openPosition(file, seed);
  const simulation = { ...position, rounds };
  const tally = new OddsAccumulator(simulation);
  const clearProgress = showProgress(
    () =>
      `${bar(tally.runs / runs, BAR_WIDTH).padEnd(BAR_WIDTH, "·")} ${formatNumber(tally.runs)} of ${formatNumber(runs)} runs`,
  );
  await simulateInThreads(simulation, runs, (run) => tally.add(run)).finally(clearProgress);
  console.log((json ? oddsJson : oddsReport)(simulation, tally.odds(), refused));
}
