import { Fragment, type ReactElement, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { type BuildDraft, rebuilt, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { PendingProblem } from "../../ui/widgets/pending-problem.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import type { VehicleField, VehicleView } from "./vehicle-view.ts";

const CLEAN = { draft: { figures: {}, traits: {} }, problem: null } as const;

interface BuildFormProps {
  readonly shipyardScene: ShipyardScene;
  readonly unit: Unit;
  readonly sections: VehicleView["build"];
  onChange(this: void, unit: Unit): void;
}

/** A legal build takes effect at once. An illegal one stays in the form with the reason, since a second change may make it legal. */
export function BuildForm({ shipyardScene, unit, sections, onChange }: BuildFormProps): ReactElement {
  const [{ draft, problem }, setPending] = useState<{ draft: BuildDraft; problem: string | null }>(CLEAN);
  const change = ({ of, key }: VehicleField, value: TraitValue): void => {
    const tried = { ...draft, [of]: { ...draft[of], [key]: value } };
    const result = rebuilt(shipyardScene, unit, tried);
    setPending(isRefusal(result) ? { draft: tried, problem: result.refused } : CLEAN);
    if (!isRefusal(result)) onChange(result);
  };
  return (
    <>
      {sections.map(({ heading, fields }) => (
        <Fragment key={heading}>
          {heading && <h3>{heading}</h3>}
          <div className="fields">
            {fields.map((field) => {
              const { of, key } = field;
              return (
                <TraitField
                  key={`${of} ${key}`}
                  className={`kind-${field.kind} ${key in draft[of] ? "pending" : ""} ${field.label === heading ? "headed" : ""}`}
                  trait={field}
                  value={(key in draft[of] ? draft[of][key] : field.value) ?? null}
                  onChange={(value) => change(field, value)}
                />
              );
            })}
          </div>
        </Fragment>
      ))}
      {problem && <PendingProblem problem={problem} onDiscard={() => setPending(CLEAN)} />}
    </>
  );
}
