import { expose } from "comlink";
import { fightOut, type Run, type Simulation } from "../../captains/simulation.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

export interface Fighter {
  load(simulation: Simulation): void;
  fight(run: number, onRound?: (round: number) => void): Run;
}

let loaded: Simulation | undefined;

expose({
  load: (simulation) => void (loaded = simulation),
  fight(run, onRound) {
    if (!loaded) throw new Error("There is no battle to fight");
    return fightOut(loaded, BOOKS, run, onRound);
  },
} satisfies Fighter);
