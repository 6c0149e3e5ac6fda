import { Fragment, type ReactElement, useRef, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { type BuildDraft, rebuilt, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import type { VehicleField, VehicleView } from "./vehicle-view.ts";

const CLEAN = { draft: { figures: {}, traits: {} }, fault: null } as const;

interface BuildFormProps {
  readonly slipway: ShipyardScene;
  readonly unit: Unit;
  readonly sections: VehicleView["build"];
  onChange(this: void, unit: Unit, run?: string): void;
}

/** A legal build takes effect at each key. An illegal one stays in the form, with its fault, until it is mended. */
export function BuildForm({ slipway: shipyardScene, unit, sections, onChange }: BuildFormProps): ReactElement {
  const [{ draft, fault }, setPending] = useState<{ draft: BuildDraft; fault: string | null }>(CLEAN);
  /** The vehicle as it was before the field in hand was typed into. The "1" on the way to "12" must leave no trace. */
  const untyped = useRef<{ unit: Unit; draft: BuildDraft } | null>(null);
  const type = ({ of, key, kind }: VehicleField, value: TraitValue): void => {
    const run = ["count", "text", "dice"].includes(kind) ? `${of} ${key}` : undefined;
    const start = (run && untyped.current) || { unit, draft };
    untyped.current = run ? start : null;
    // The first key may have made a copy, with a name and papers of its own.
    const base = { ...start.unit, papers: unit.papers, ...(key !== "name" && { name: unit.name }) };
    const tried = { ...start.draft, [of]: { ...start.draft[of], [key]: value } };
    const result = rebuilt(shipyardScene, base, tried);
    setPending(isRefusal(result) ? { draft: tried, fault: result.refused } : CLEAN);
    if (!isRefusal(result)) onChange(result, run);
    else if (start.unit !== unit) onChange(base, run);
  };
  return (
    <>
      {sections.map(({ heading, fields }) => (
        <Fragment key={heading}>
          {heading && <h3>{heading}</h3>}
          <div className="fields" onBlur={() => (untyped.current = null)}>
            {fields.map((field) => {
              const { of, key } = field;
              return (
                <div
                  key={`${of} ${key}`}
                  className={`kind-${field.kind} ${key in draft[of] ? "pending" : ""} ${field.label === heading ? "headed" : ""}`}
                >
                  <TraitField
                    live
                    trait={field}
                    value={(key in draft[of] ? draft[of][key] : field.value) ?? null}
                    onChange={(value) => type(field, value)}
                  />
                </div>
              );
            })}
          </div>
        </Fragment>
      ))}
      {fault && (
        <div className="fault" role="alert">
          <p>{fault}</p>
          <Button onClick={() => setPending(CLEAN)}>Put it back</Button>
        </div>
      )}
    </>
  );
}
