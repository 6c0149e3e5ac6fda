import { expose } from "comlink";
import { reportProgress } from "../../board/worker-progress.ts";
import { fightOut, type Run, type Simulation } from "../../captains/simulation.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

export interface Fighter {
  load(simulation: Simulation): void;
  /** The first run reports each round as progress. */
  fight(run: number): Run;
}

let loaded: Simulation | undefined;

expose({
  load: (simulation) => void (loaded = simulation),
  fight(run) {
    if (!loaded) throw new Error("There is no battle to fight");
    return fightOut(loaded, BOOKS, run, run === 0 ? reportProgress : undefined);
  },
} satisfies Fighter);
