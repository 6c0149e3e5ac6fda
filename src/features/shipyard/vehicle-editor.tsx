import { Copy, Download, Plus, Printer, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { canMountWeapons } from "../../rules/armament/weapon-spec.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { rearmed } from "../../rules/shipyard/rearm.ts";
import { fullyRepaired, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import { WeaponForms } from "../../ui/weapons/weapon-forms.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { useSide } from "../../ui/widgets/side-picker.tsx";
import { Options, TraitField } from "../../ui/widgets/trait-field.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";
import type { Screen } from "../../view/screen.ts";
import { BuildForm } from "./build-form.tsx";
import { DowntimeForms } from "./downtime-forms.tsx";
import { PictureForm } from "./picture-form.tsx";
import type { ShipyardActions } from "./shipyard-state.ts";
import { StatCard } from "./stat-card.tsx";
import { vehicleView } from "./vehicle-view.ts";

const PAGES = ["Build", "Extra weapons", "Repairs and downtime"] as const;

interface VehicleEditorProps {
  /** When this changes, the forms start afresh. */
  readonly formKey: number;
  readonly shipyardScene: ShipyardScene;
  readonly unit: Unit;
  /** Its id among the saved vehicles, or `null` for a stock design. */
  readonly savedId: string | null;
  readonly screen: Screen;
  readonly actions: ShipyardActions;
}

/** One vehicle: its stat block, and beside it the forms that change it. */
export function VehicleEditor({
  formKey,
  shipyardScene,
  unit,
  savedId,
  screen,
  actions,
}: VehicleEditorProps): ReactElement {
  const controls = useControls();
  const [page, setPage] = useState<(typeof PAGES)[number]>("Build");
  const { sides, side, livery, choose } = useSide(screen.scene.battle);
  const view = useMemo(() => vehicleView(shipyardScene, unit), [shipyardScene, unit]);
  const copy = (from: Unit): void =>
    actions.copy(
      from.name === unit.name
        ? { ...from, name: savedId ? `${unit.name} copy` : `My ${unit.name.toLowerCase()}` }
        : from,
    );
  const change = (next: Unit): void => (savedId ? actions.update(savedId, next) : copy(next));
  const form = { shipyardScene, unit, onChange: change };
  const source = savedId ? { kept: unit } : { traits: bookOf(shipyardScene, unit).defaultTraits?.(unit.design) };
  const forms = useRef<HTMLElement>(null);
  /** For what takes the vehicle out of the shipyard, which must not leave behind a change that is still in the form. */
  const whenFormIsLegal = (act: () => void) => (): void => {
    if (focusInvalidField(forms.current)) return;
    const pending = forms.current?.querySelector<HTMLElement>(".pending :is(input, select)");
    if (pending) pending.focus();
    else act();
  };
  const isUndamaged = JSON.stringify(fullyRepaired(shipyardScene, unit)) === JSON.stringify(unit);
  return (
    <>
      <div className="vehicle-card">
        <StatCard name={unit.name} view={view} livery={livery} />
        <div className="buttons">
          <Button icon={Copy} tip={savedId ? "Make a copy" : "Copy it to your vehicles"} onClick={() => copy(unit)} />
          <Button icon={Printer} tip="Print the stat block" onClick={whenFormIsLegal(() => print())} />
          <Button
            icon={Download}
            tip="Export it to a file"
            onClick={whenFormIsLegal(() => actions.exportFile(unit.name, [unit]))}
          />
          <Button
            icon={Trash2}
            tip="Delete it"
            disabledReason={savedId ? null : "A stock design cannot be deleted"}
            onClick={() => {
              if (!savedId) return;
              actions.remove(savedId);
              // A stock design takes its place, so that a held key deletes no more.
              actions.show(unit.design.type);
            }}
          />
          <select aria-label="Side" value={side ?? ""} onChange={({ target }) => choose(target.value)}>
            <Options choices={[...sides.keys()]} />
          </select>
          <Button
            className="primary"
            icon={Plus}
            onClick={whenFormIsLegal(() => controls.pickUpUnit({ type: unit.design.type, ...source }, side))}
          >
            Add to the battle
          </Button>
        </div>
      </div>
      <section ref={forms} className="vehicle-forms" aria-label="Work on it">
        <div className="segments quiet" role="group" aria-label="Pages">
          {PAGES.map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </Button>
          ))}
        </div>
        <p className="muted">
          {savedId ? "Changes are saved as you make them." : "Change anything to start a copy of your own."}
        </p>
        <div className="scroll" key={`${formKey} ${page}`}>
          {page === "Build" ? (
            <>
              <BuildForm {...form} sections={[{ heading: "", fields: view.name ? [view.name] : [] }, ...view.build]} />
              {view.build.at(-1)?.heading !== "Picture" && <h3>Picture</h3>}
              <PictureForm unit={unit} onChange={change} />
            </>
          ) : page === "Extra weapons" ? (
            canMountWeapons(shipyardScene, unit) ? (
              <WeaponForms
                design={unit.design}
                onChange={(weapons) => {
                  const armed = rearmed(shipyardScene, unit, weapons);
                  if (!isRefusal(armed)) change(armed);
                }}
              />
            ) : (
              <p className="muted">An animal mounts no weapons.</p>
            )
          ) : (
            <>
              <BuildForm {...form} sections={[{ heading: "As it stands", fields: view.upkeep }]} />
              <div className="buttons upkeep">
                {savedId && (
                  <TraitField
                    trait={{ key: "shipyardId", label: "Keeps its damage between battles", kind: "flag" }}
                    value={unit.shipyardId !== null}
                    onChange={(keeps) => change({ ...unit, shipyardId: keeps ? savedId : null })}
                  />
                )}
                <Button
                  disabledReason={isUndamaged ? "It is undamaged" : null}
                  onClick={() => isUndamaged || change(fullyRepaired(shipyardScene, unit))}
                >
                  Repair fully
                </Button>
              </div>
              <DowntimeForms
                unit={unit}
                jobs={view.jobs}
                realDice={screen.realDice === true}
                actions={actions}
                onChange={change}
              />
            </>
          )}
        </div>
      </section>
    </>
  );
}
