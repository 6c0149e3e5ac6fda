import { ArrowLeft, ArrowRight, Hammer, RotateCcw, RotateCw, Trash2, Users } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { DamageRoll } from "../../battle/battle.ts";
import { ABILITIES, DAMAGE_TYPES, type DamageType, PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { rotationOrder } from "../../controls/selection-controls.ts";
import { parseDiceSum } from "../../dice/notation.ts";
import { damageOfType } from "../../rules/combat/damage-rolls.ts";
import { capitalised } from "../../rules/words.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { SheetView } from "../../view/panels/sheet-view.ts";
import { Button } from "../widgets/button.tsx";
import { parseDiceSumText } from "../widgets/field-parsers.ts";
import { NumberField } from "../widgets/number-field.tsx";
import { focusInvalidField, TypedField } from "../widgets/typed-field.tsx";

const MAX_DC = 99;

/** Damage, repairs, saves and checks. A save takes the damage typed above it, and halves it if made. */
export function DamageForm({
  unit: { id: unit, actor, creature },
  parts,
}: {
  readonly unit: UnitView;
  readonly parts: SheetView["parts"];
}): ReactElement {
  const controls = useControls();
  const [typed, setTyped] = useState<string | null>(null);
  const [isAmountMissing, setAmountMissing] = useState(false);
  const [type, setType] = useState<DamageType>("bludgeoning");
  const [part, setPart] = useState<string>();
  const [siege, setSiege] = useState(false);
  const [dc, setDc] = useState(15);
  const form = useRef<HTMLFormElement>(null);
  const saves = useRef<HTMLDivElement>(null);
  const amount = typed === null ? null : parseDiceSum(typed);
  const damage: DamageRoll | undefined = amount ? damageOfType(amount, type, siege) : undefined;
  /** The dice as typed. If there are none, the field says why. */
  const requireAmount = (): typeof amount => {
    if (focusInvalidField(form.current)) return null;
    setAmountMissing(!amount);
    return amount;
  };
  const heal = (): void => {
    const healing = requireAmount();
    if (healing) controls.give({ do: "heal", unit, amount: healing, part });
  };
  return (
    <>
      <form
        ref={form}
        className="damage-form"
        onSubmit={(event) => {
          event.preventDefault();
          const dealt = requireAmount();
          if (dealt) controls.give({ do: "damage", unit, amount: dealt, type, siege, part });
        }}
      >
        <TypedField
          label="Amount or dice"
          labelPlace="hidden"
          placeholder="30 or 8d6"
          value={typed}
          parse={parseDiceSumText}
          problem={isAmountMissing ? "Type a number, or dice such as 3d10+2." : null}
          onChange={(text) => {
            setTyped(text);
            setAmountMissing(false);
          }}
          onClear={() => setTyped(null)}
        />
        <select
          aria-label="Damage type"
          value={type}
          onChange={({ target }) => setType(DAMAGE_TYPES[target.selectedIndex] ?? type)}
        >
          {DAMAGE_TYPES.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
        {parts.length > 0 && (
          <select aria-label="Part" value={part ?? ""} onChange={({ target }) => setPart(target.value || undefined)}>
            <option value="">Hull</option>
            {parts.map(({ id, name }) => (
              <option key={id} value={id}>
                {capitalised(name)}
              </option>
            ))}
          </select>
        )}
        <label className="flag" hidden={creature}>
          <input type="checkbox" checked={siege} onChange={({ target }) => setSiege(target.checked)} /> Siege
        </label>
        <Button type="submit" className="fire">
          Damage
        </Button>
        <Button onClick={heal}>Heal</Button>
      </form>
      {actor && (
        <div className="saves" ref={saves}>
          <NumberField label="DC" labelPlace="beside" min={0} max={MAX_DC} value={dc} onChange={setDc} />
          {(creature ? ABILITIES : PHYSICAL_ABILITIES).map((ability) => (
            <Button
              key={ability}
              tip={`${capitalised(ability)} save${damage ? `, for half of ${typed}` : ""}`}
              onClick={() =>
                focusInvalidField(saves.current) ||
                focusInvalidField(form.current) ||
                controls.give({ do: "save", unit, ability, dc, damage, part })
              }
            >
              {capitalised(ability.slice(0, 3))}
            </Button>
          ))}
          {!creature && (
            <Button
              tip="The driver's check to keep control"
              onClick={() => focusInvalidField(saves.current) || controls.give({ do: "check", unit, dc })}
            >
              Driver
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** `place` is the unit's place in the turn order, if it has one. */
export function UnitButtons({
  unit: view,
  place,
  vehicle,
}: {
  readonly unit: UnitView;
  readonly vehicle: boolean;
  readonly place: number | null;
}): ReactElement {
  const controls = useControls();
  const unit = view.id;
  return (
    <div className="unit-tools" role="group" aria-label="Handle this unit">
      <Button
        icon={RotateCcw}
        tip="Turn it to port"
        hotkey="Shift+R"
        onClick={() => controls.give(rotationOrder(view, "port"))}
      />
      <Button
        icon={RotateCw}
        tip="Turn it to starboard"
        hotkey="R"
        onClick={() => controls.give(rotationOrder(view, "starboard"))}
      />
      {place !== null && (
        <>
          <Button
            icon={ArrowLeft}
            tip="Earlier in the turn order"
            onClick={() => controls.give({ do: "reorder", unit, to: place - 1 })}
          />
          <Button
            icon={ArrowRight}
            tip="Later in the turn order"
            onClick={() => controls.give({ do: "reorder", unit, to: place + 1 })}
          />
        </>
      )}
      {vehicle && (
        <Button icon={Hammer} tip="Copy it to the shipyard" onClick={() => void controls.copyToShipyard(unit)} />
      )}
      {(vehicle || view.creature) && (
        <Button icon={Users} tip="Keep it in the company" onClick={() => void controls.addToCompany(unit)} />
      )}
      <Button icon={Trash2} tip="Remove it" hotkey="Delete" onClick={() => controls.give({ do: "remove", unit })} />
    </div>
  );
}
