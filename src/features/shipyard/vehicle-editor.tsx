import { Copy, Download, Plus, Printer, Trash2 } from "lucide-react";
import { type ReactElement, useMemo, useRef } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { type ShipyardScene } from "../../rules/shipyard/refit.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useSide } from "../../ui/widgets/side-picker.tsx";
import { Options } from "../../ui/widgets/trait-field.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";
import type { Screen } from "../../view/screen.ts";
import type { ShipyardActions } from "./shipyard-state.ts";
import { StatCard } from "./stat-card.tsx";
import { VehicleForms } from "./vehicle-forms.tsx";
import { vehicleView } from "./vehicle-view.ts";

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
  const { sides, side, livery, choose } = useSide(screen.scene.battle);
  const view = useMemo(() => vehicleView(shipyardScene, unit), [shipyardScene, unit]);
  const copy = (from: Unit): void =>
    actions.copy(
      from.name === unit.name
        ? { ...from, name: savedId ? `${unit.name} copy` : `My ${unit.name.toLowerCase()}` }
        : from,
    );
  const change = (next: Unit): void => (savedId ? actions.update(savedId, next) : copy(next));
  const source = savedId ? { kept: unit } : { traits: bookOf(shipyardScene, unit).defaultTraits?.(unit.design) };
  const forms = useRef<HTMLElement>(null);
  /** For what takes the vehicle out of the shipyard, which must not leave behind a change that is still in the form. */
  const whenFormIsLegal = (act: () => void) => (): void => {
    if (focusInvalidField(forms.current)) return;
    const pending = forms.current?.querySelector<HTMLElement>(".pending :is(input, select)");
    if (pending) pending.focus();
    else act();
  };
  return (
    <>
      <div className="vehicle-card">
        <StatCard name={unit.name} view={view} livery={livery} />
        <div className="buttons">
          <Button icon={Copy} tip={savedId ? "Make a copy" : "Copy it to your designs"} onClick={() => copy(unit)} />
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
      <VehicleForms
        formKey={formKey}
        forms={forms}
        shipyardScene={shipyardScene}
        unit={unit}
        view={view}
        hint={
          savedId
            ? "Changes are saved as you make them. No battle changes a design: for that, add it to your company."
            : "Change anything to start a copy of your own."
        }
        realDice={screen.realDice === true}
        newScene={() => actions.newScene()}
        onChange={change}
      />
    </>
  );
}
