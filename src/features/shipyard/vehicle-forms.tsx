import { type ReactElement, type Ref, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { canMountWeapons } from "../../rules/armament/weapon-spec.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { rearmed } from "../../rules/shipyard/rearm.ts";
import { fullyRepaired, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import { WeaponForms } from "../../ui/weapons/weapon-forms.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { BuildForm } from "./build-form.tsx";
import { DowntimeForms } from "./downtime-forms.tsx";
import { PictureForm } from "./picture-form.tsx";
import type { VehicleView } from "./vehicle-view.ts";

const PAGES = ["Build", "Extra weapons", "Repairs and downtime"] as const;

interface VehicleFormsProps {
  /** When this changes, the forms start afresh. */
  readonly formKey: number;
  readonly forms?: Ref<HTMLElement>;
  readonly shipyardScene: ShipyardScene;
  readonly unit: Unit;
  readonly view: VehicleView;
  /** Says what becomes of a change. */
  readonly hint: string;
  readonly realDice: boolean;
  /** An empty scene with new dice. */
  newScene(this: void): ShipyardScene;
  onChange(this: void, unit: Unit): void;
}

/** The forms that change a vehicle, be it a design or a company's own. */
export function VehicleForms(props: VehicleFormsProps): ReactElement {
  const { formKey, forms, shipyardScene, unit, view, hint, realDice, newScene, onChange } = props;
  const [page, setPage] = useState<(typeof PAGES)[number]>("Build");
  const form = { shipyardScene, unit, onChange };
  const isUndamaged = JSON.stringify(fullyRepaired(shipyardScene, unit)) === JSON.stringify(unit);
  return (
    <section ref={forms} className="vehicle-forms" aria-label="Work on it">
      <div className="segments quiet" role="group" aria-label="Pages">
        {PAGES.map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
      </div>
      <p className="muted">{hint}</p>
      <div className="scroll" key={`${formKey} ${page}`}>
        {page === "Build" ? (
          <>
            <BuildForm {...form} sections={[{ heading: "", fields: view.name ? [view.name] : [] }, ...view.build]} />
            {view.build.at(-1)?.heading !== "Picture" && <h3>Picture</h3>}
            <PictureForm unit={unit} onChange={onChange} />
          </>
        ) : page === "Extra weapons" ? (
          canMountWeapons(shipyardScene, unit) ? (
            <WeaponForms
              design={unit.design}
              onChange={(weapons) => {
                const armed = rearmed(shipyardScene, unit, weapons);
                if (!isRefusal(armed)) onChange(armed);
              }}
            />
          ) : (
            <p className="muted">An animal mounts no weapons.</p>
          )
        ) : (
          <>
            <BuildForm {...form} sections={[{ heading: "As it stands", fields: view.upkeep }]} />
            <div className="buttons upkeep">
              <Button
                disabledReason={isUndamaged ? "It is undamaged" : null}
                onClick={() => isUndamaged || onChange(fullyRepaired(shipyardScene, unit))}
              >
                Repair fully
              </Button>
            </div>
            <DowntimeForms unit={unit} jobs={view.jobs} realDice={realDice} newScene={newScene} onChange={onChange} />
          </>
        )}
      </div>
    </section>
  );
}
