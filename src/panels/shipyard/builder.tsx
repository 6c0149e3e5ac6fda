import { Fragment, type ReactElement, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { type Draft, rebuilt, type Slipway } from "../../rules/refit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { TraitValue } from "../../rules/traits.ts";
import type { Field, YardView } from "../../view/yard-view.ts";
import { Button } from "../button.tsx";
import { TraitField } from "../trait-field.tsx";

const CLEAN = { draft: { figures: {}, traits: {} }, fault: null } as const;

interface BuilderProps {
  readonly slipway: Slipway;
  readonly unit: Unit;
  readonly sections: YardView["build"];
  onChange(this: void, unit: Unit, run?: string): void;
}

/** A legal build takes effect at each key. An illegal one stays in the form, with its fault, until it is mended. */
export function Builder({ slipway, unit, sections, onChange }: BuilderProps): ReactElement {
  const [{ draft, fault }, setPending] = useState<{ draft: Draft; fault: string | null }>(CLEAN);
  const type = ({ of, key, kind }: Field, value: TraitValue): void => {
    const tried = { ...draft, [of]: { ...draft[of], [key]: value } };
    const result = rebuilt(slipway, unit, tried);
    setPending(isRefusal(result) ? { draft: tried, fault: result.refused } : CLEAN);
    if (!isRefusal(result)) onChange(result, ["count", "text", "dice"].includes(kind) ? `${of} ${key}` : undefined);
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
                <div key={`${of} ${key}`} className={`kind-${field.kind} ${key in draft[of] ? "pending" : ""}`}>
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
