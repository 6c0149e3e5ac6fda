import { Copy, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import type { GroupTraits } from "../../rules/orders.ts";
import type { BattleView, UnitView } from "../../view/battle-view.ts";
import { Button } from "../widgets/button.tsx";
import { TraitField } from "../widgets/trait-field.tsx";

/** What can be done to a whole group at once. Riders change sides with their ship, but for boarders. */
export function GroupEdits({
  battle,
  units,
}: {
  readonly battle: BattleView;
  readonly units: readonly UnitView[];
}): ReactElement {
  const controls = useControls();
  const ships = new Map(units.map((unit) => [unit.id, unit]));
  const riders = battle.units.filter(({ aboard }) => aboard && ships.has(aboard.ship));
  const shipmates = riders.filter(({ aboard, side }) => ships.get(aboard?.ship ?? "")?.side === side);
  const sides = new Set(units.filter(({ actor }) => actor).map(({ side }) => side));
  const edit = (those: readonly UnitView[], traits: GroupTraits): void =>
    controls.give({ do: "edit-all", units: those.map(({ id }) => id), traits });
  return (
    <>
      <div className="fields">
        <TraitField
          trait={{ key: "side", label: "Side", kind: "text", blank: sides.size > 1 ? "mixed" : "none" }}
          value={sides.size === 1 ? ([...sides][0] ?? null) : null}
          onChange={(side) => edit([...units, ...shipmates], { side: side === null ? null : String(side) })}
        />
        <div className="buttons">
          <TraitField
            trait={{ key: "hidden", label: "Hidden", kind: "flag" }}
            value={units.every(({ hidden }) => hidden)}
            onChange={(hidden) => edit(units, { hidden: hidden === true })}
          />
        </div>
      </div>
      <div className="buttons">
        <Button icon={Copy} hotkey="Ctrl+C" onClick={() => controls.copy()}>
          Copy
        </Button>
        <Button icon={Trash2} hotkey="Delete" onClick={() => controls.removeSelected(false)}>
          Remove
        </Button>
        {riders.length > 0 && (
          <Button icon={Trash2} hotkey="Shift+Delete" onClick={() => controls.removeSelected(true)}>
            Remove with all aboard
          </Button>
        )}
      </div>
    </>
  );
}
