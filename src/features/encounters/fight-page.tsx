import { type ReactElement, useEffect, useMemo, useState } from "react";
import { BehaviorSubject } from "rxjs";
import { DIFFICULTIES, type EncounterRequest, FIGHT_LENGTHS } from "../../ai/encounters/request.ts";
import { conditionsOf, setStage } from "../../ai/encounters/set-stage.ts";
import type { Battle } from "../../battle/battle.ts";
import { record, type Timeline, timelineFrom } from "../../battle/timeline.ts";
import type { Company } from "../../company/company.ts";
import { useControls } from "../../controls/controls.ts";
import { FULL_BOOKS } from "../../rulebooks/full-registry.ts";
import { decide } from "../../rules/decide.ts";
import { isRefusal, refusalReason } from "../../rules/refusal.ts";
import { randomSeed } from "../../storage/read-battle.ts";
import { useLatest } from "../../ui/use-latest.ts";
import type { CompanyPageProps } from "../company/company-page.ts";
import { EncounterForm } from "./encounter-form.tsx";
import { EncounterResult } from "./encounter-result.tsx";
import "./encounters.css";
import { TrialPool } from "./trial-pool.ts";
import { TuningRun, type TuningState } from "./tuning-run.ts";

/** The trials start by themselves once the form has been left alone for so long. */
const PAUSE_MS = 200;

const NOT_TUNING = new BehaviorSubject<TuningState>({ step: "idle" });

function usualRequest(company: Company): EncounterRequest {
  return {
    ...conditionsOf(company, FULL_BOOKS),
    chance: DIFFICULTIES.fair,
    rounds: FIGHT_LENGTHS.usual,
    seed: randomSeed(),
  };
}

function begun(battle: Battle): Timeline {
  return (["roll-initiative", "begin"] as const).reduce((timeline, step) => {
    const result = decide({ battle: timeline.battle, books: FULL_BOOKS }, { do: step });
    return "entry" in result ? record(timeline, result.entry, result.battle) : timeline;
  }, timelineFrom(battle));
}

export default function FightPage({ company }: CompanyPageProps): ReactElement {
  const controls = useControls();
  const [pool] = useState(() => new TrialPool());
  const [{ request, atOnce }, setWanted] = useState(() => ({ request: usualRequest(company), atOnce: false }));
  const run = useMemo(() => {
    const stage = setStage(company, request, FULL_BOOKS);
    return isRefusal(stage) ? stage : new TuningRun(stage, pool);
  }, [company, request, pool]);
  const tuning = isRefusal(run) ? null : run;
  const state$ = tuning?.state$ ?? NOT_TUNING;
  useLatest(state$);
  useEffect(() => {
    pool.fighters();
    return () => pool.close();
  }, [pool]);
  useEffect(() => {
    if (atOnce) tuning?.ask();
    const timer = setTimeout(() => tuning?.state$.value.step === "idle" && tuning.start(), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      tuning?.cancel();
    };
  }, [tuning, atOnce]);
  return (
    <div className="encounter">
      <EncounterForm
        request={request}
        onChange={(changes) => setWanted({ request: { ...request, ...changes, seed: randomSeed() }, atOnce: false })}
      />
      <EncounterResult
        state={state$.value}
        refusal={refusalReason(run)}
        onBuild={() => tuning?.ask()}
        onAnother={() => setWanted({ request: { ...request, seed: randomSeed() }, atOnce: true })}
        onCancel={() => tuning?.cancel()}
        onFight={(battle) => controls.openBattle(begun(battle))}
      />
    </div>
  );
}
