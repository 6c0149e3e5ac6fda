import { expose } from "comlink";
import type { BuiltEncounter } from "../../ai/encounters/build-encounter.ts";
import { fightTrial, type Trial, type TrialResult } from "../../ai/encounters/trial.ts";
import { BOOKS } from "../../rulebooks/registry.ts";

export interface TrialWorker {
  /** An encounter is sent only when it changes, since what the rules work out from its stat blocks is cached. */
  fight(trial: Trial, encounter?: BuiltEncounter): TrialResult;
}

let loaded: BuiltEncounter | undefined;

expose({
  fight(trial, encounter) {
    loaded = encounter ?? loaded;
    if (!loaded) throw new Error("There is no battle to fight");
    return fightTrial(loaded, BOOKS, trial);
  },
} satisfies TrialWorker);
