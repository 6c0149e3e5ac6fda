import { expose } from "comlink";
import { type RunResult, simulateRun, type Simulation } from "../../ai/simulation/simulate.ts";
import { reportProgress } from "../../browser/worker-progress.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

export interface SimulationWorker {
  load(simulation: Simulation): void;
  /** The first run reports each round as progress. */
  simulate(run: number): RunResult;
}

let loaded: Simulation | undefined;

expose({
  load: (simulation) => void (loaded = simulation),
  simulate(run) {
    if (!loaded) throw new Error("There is no battle to fight");
    return simulateRun(loaded, BOOKS, run, run === 0 ? reportProgress : undefined);
  },
} satisfies SimulationWorker);
