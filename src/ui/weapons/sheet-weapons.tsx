import type { ReactElement } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { restockRefusal } from "../../rules/armament/rearm-in-battle.ts";
import { canMountWeapons } from "../../rules/armament/weapon-spec.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { Button } from "../widgets/button.tsx";
import { WeaponForms } from "./weapon-forms.tsx";

interface SheetWeaponsProps {
  readonly scene: Scene;
  readonly unit: Unit;
}

/** The part of a vehicle's Edit page where the GM mounts weapons and restocks them. */
export default function SheetWeapons({ scene, unit }: SheetWeaponsProps): ReactElement | null {
  const controls = useControls();
  if (!canMountWeapons(scene, unit)) return null;
  return (
    <section className="weapon-forms" aria-label="Extra weapons">
      <h3>Extra weapons</h3>
      <WeaponForms
        design={unit.design}
        onChange={(weapons) => controls.give({ do: "rearm", unit: unit.id, weapons })}
      />
      {unit.design.batteries.some(({ extra }) => extra?.shots !== undefined) && (
        <Button
          disabledReason={restockRefusal(unit)?.refused ?? null}
          onClick={() => controls.give({ do: "restock", unit: unit.id })}
        >
          Restock ammunition
        </Button>
      )}
    </section>
  );
}
