import { Copy, Download, Plus, Printer, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { fullyRepaired, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useSide } from "../../ui/widgets/side-picker.tsx";
import { Options, TraitField } from "../../ui/widgets/trait-field.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";
import type { Screen } from "../../view/screen.ts";
import { BuildForm } from "./build-form.tsx";
import { DowntimeForms } from "./downtime-forms.tsx";
import type { ShipyardActions } from "./shipyard-state.ts";
import { StatCard } from "./stat-card.tsx";
import { vehicleView } from "./vehicle-view.ts";

const PAGES = ["Build", "Repairs and downtime"] as const;

interface VehicleEditorProps {
  readonly visit: number;
  readonly slipway: ShipyardScene;
  readonly unit: Unit;
  /** Its id in the library, or `null` for a stock design. */
  readonly keptAs: string | null;
  readonly screen: Screen;
  readonly yard: ShipyardActions;
}

/** One vehicle: its stat block, and beside it the forms that change it. */
export function VehicleEditor({
  visit,
  slipway: shipyardScene,
  unit,
  keptAs,
  screen,
  yard,
}: VehicleEditorProps): ReactElement {
  const controls = useControls();
  const [page, setPage] = useState<(typeof PAGES)[number]>("Build");
  const { sides, side, livery, choose } = useSide(screen.scene.battle);
  const view = useMemo(() => vehicleView(shipyardScene, unit), [shipyardScene, unit]);
  const copy = (from: Unit): void =>
    yard.copy(
      from.name === unit.name
        ? { ...from, name: keptAs ? `${unit.name} copy` : `My ${unit.name.toLowerCase()}` }
        : from,
    );
  const change = (next: Unit): void => (keptAs ? yard.update(keptAs, next) : copy(next));
  const form = { slipway: shipyardScene, unit, onChange: change };
  const fittings = keptAs ? { kept: unit } : { traits: bookOf(shipyardScene, unit).defaultTraits?.(unit.design) };
  const forms = useRef<HTMLElement>(null);
  /** For what takes the vehicle out of the shipyard, which must not leave behind a change that is still in the form. */
  const whenFormIsLegal = (act: () => void) => (): void => {
    if (focusInvalidField(forms.current)) return;
    const pending = forms.current?.querySelector<HTMLElement>(".pending :is(input, select)");
    if (pending) pending.focus();
    else act();
  };
  const whole = JSON.stringify(fullyRepaired(shipyardScene, unit)) === JSON.stringify(unit);
  return (
    <>
      <div className="yard-card">
        <StatCard name={unit.name} view={view} livery={livery} />
        <div className="buttons">
          <Button icon={Copy} tip={keptAs ? "Make a copy" : "Copy it to your vehicles"} onClick={() => copy(unit)} />
          <Button icon={Printer} tip="Print the stat block" onClick={whenFormIsLegal(() => print())} />
          <Button
            icon={Download}
            tip="Export it to a file"
            onClick={whenFormIsLegal(() => yard.exportFile(unit.name, [unit]))}
          />
          <Button
            icon={Trash2}
            tip="Delete it"
            disabledReason={keptAs ? null : "A stock design cannot be deleted"}
            onClick={() => {
              if (!keptAs) return;
              yard.remove(keptAs);
              // A stock design takes its place, so that a held key deletes no more.
              yard.show(unit.design.type);
            }}
          />
          <select aria-label="Side" value={side ?? ""} onChange={({ target }) => choose(target.value)}>
            <Options choices={[...sides.keys()]} />
          </select>
          <Button
            className="primary"
            icon={Plus}
            onClick={whenFormIsLegal(() => controls.pickUpUnit({ type: unit.design.type, ...fittings }, side))}
          >
            Add to the battle
          </Button>
        </div>
      </div>
      <section ref={forms} className="yard-forms" aria-label="Work on it">
        <div className="segments quiet" role="group" aria-label="Pages">
          {PAGES.map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </Button>
          ))}
        </div>
        <p className="muted">
          {keptAs ? "Changes are saved as you make them." : "Change anything to start a copy of your own."}
        </p>
        <div className="scroll" key={`${visit} ${page}`}>
          {page === "Build" ? (
            <BuildForm {...form} sections={[{ heading: "", fields: view.name ? [view.name] : [] }, ...view.build]} />
          ) : (
            <>
              <BuildForm {...form} sections={[{ heading: "As it stands", fields: view.upkeep }]} />
              <div className="buttons upkeep">
                {keptAs && (
                  <TraitField
                    trait={{ key: "shipyardId", label: "Keeps its damage between battles", kind: "flag" }}
                    value={unit.shipyardId !== null}
                    onChange={(keeps) => change({ ...unit, shipyardId: keeps ? keptAs : null })}
                  />
                )}
                <Button
                  disabledReason={whole ? "It is undamaged" : null}
                  onClick={() => whole || change(fullyRepaired(shipyardScene, unit))}
                >
                  Make it whole
                </Button>
              </div>
              <DowntimeForms unit={unit} works={view.works} realDice={screen.realDice} yard={yard} onChange={change} />
            </>
          )}
        </div>
      </section>
    </>
  );
}
