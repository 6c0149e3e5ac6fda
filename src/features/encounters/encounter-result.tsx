import { Bookmark, CircleStop, Dices, Swords, Target, WandSparkles } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Battle } from "../../battle/battle.ts";
import { timelineFrom } from "../../battle/timeline.ts";
import { counted } from "../../rules/words.ts";
import { saveBattle } from "../../storage/battle-store.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { companyStore } from "../company/company-store.ts";
import { EncounterCard } from "./encounter-card.tsx";
import { TUNING_MS, type TuningState } from "./tuning-run.ts";

/** With a margin of error below this, more trials would tell the GM nothing new. */
const SHARP_MARGIN = 0.08;

interface EncounterResultProps {
  readonly state: TuningState;
  /** Why no fight can be built. */
  readonly refusal: string | null;
  onBuild(this: void): void;
  onAnother(this: void): void;
  onCancel(this: void): void;
  onFight(this: void, battle: Battle): void;
}

function SaveButton({ battle }: { readonly battle: Battle }): ReactElement {
  const [saved, setSaved] = useState<Battle | null>(null);
  const save = (): void => {
    if (saved === battle) return;
    setSaved(battle);
    saveBattle(timelineFrom(battle), null).catch((error: unknown) => {
      setSaved(null);
      companyStore.tell(`${battle.name} was not saved. ${describeReadError(error)}`);
    });
  };
  return (
    <Button
      icon={Bookmark}
      tip="Keep it with your battles, in the gallery"
      disabledReason={saved === battle ? "It is with your battles, in the gallery" : null}
      onClick={save}
    >
      {saved === battle ? "Saved" : "Save for later"}
    </Button>
  );
}

export function EncounterResult({
  state,
  refusal,
  onBuild,
  onAnother,
  onCancel,
  onFight,
}: EncounterResultProps): ReactElement {
  const area = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, so the focus moves on to the next one that is wanted.
  useEffect(() => {
    const next = area.current?.querySelector<HTMLElement>("[data-next]");
    if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    // On a narrow screen it lies below the form.
    if (state.step === "done") area.current?.scrollIntoView({ block: "start" });
  }, [state.step]);
  return (
    <div className="encounter-result" ref={area}>
      {state.step === "done" ? (
        <>
          <EncounterCard result={state.result} />
          <div className="buttons">
            {state.result.margin > SHARP_MARGIN && (
              <Button
                icon={Target}
                tip="Fight more trials and tune the enemy again, which may change it"
                onClick={onBuild}
              >
                Sharpen the odds
              </Button>
            )}
            <SaveButton battle={state.result.battle} />
            <Button icon={Dices} tip="Build a different fight from the same choices" onClick={onAnother}>
              Another
            </Button>
            <Button data-next className="primary" icon={Swords} onClick={() => onFight(state.result.battle)}>
              Fight
            </Button>
          </div>
        </>
      ) : state.step === "tuning" ? (
        <div key="tuning" className="encounter-waiting">
          <h3>Trying it against your company</h3>
          <progress aria-label="Tuning" value={state.elapsedMs} max={TUNING_MS} />
          <p className="muted">
            {counted(state.fights, "trial")} fought{state.elapsedMs > TUNING_MS && ". It needs a few more."}
          </p>
          <Button data-next icon={CircleStop} onClick={onCancel}>
            Cancel
          </Button>
        </div>
      ) : (
        <div key="idle" className="encounter-waiting">
          <Swords aria-hidden />
          <h3>A fight made to measure</h3>
          <p className="muted">
            Weathergage draws a map, picks an enemy and fights it out against your company as it stands today, until the
            odds are the ones that you asked for.
          </p>
          {(refusal ?? state.step === "failed") && (
            <p className="danger" role="alert">
              {state.step === "failed" ? `The trials broke off (${state.reason}). Try again.` : refusal}
            </p>
          )}
          <Button data-next className="primary" icon={WandSparkles} disabledReason={refusal} onClick={onBuild}>
            Build the fight
          </Button>
        </div>
      )}
    </div>
  );
}
