import { ArrowRight, Check, Undo2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { hasCondition } from "../../battle/unit.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { sceneWithOnly, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import { capitalised, joinWithAnd } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { HullBar, ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import { thumbnailLook } from "../../view/panels/palette.ts";
import type { BattleAftermath, VehicleAftermath } from "./shipyard-state.ts";
import "./end-battle-dialog.css";
import { vehicleDifferences } from "./vehicle-differences.ts";

interface RowProps {
  readonly shipyardScene: ShipyardScene;
  readonly vehicle: VehicleAftermath;
  readonly wanted: boolean;
  onWanted(this: void, wanted: boolean): void;
  onTakeBack(this: void): void;
}

function remarkOn({ takingBack, changedSince }: VehicleAftermath, changes: boolean): string | null {
  if (!changes) return takingBack ? "The shipyard has all that this battle did to it." : "It comes through unchanged.";
  if (takingBack) return "This battle has been ended before. This ending takes the place of that one.";
  return changedSince ? "It has changed in the shipyard since the battle began. This adds what the battle did." : null;
}

function Row({ shipyardScene, vehicle, wanted, onWanted, onTakeBack }: RowProps): ReactElement {
  const { saved, accepting, takingBack } = vehicle;
  const unit = wanted ? accepting.unit : saved;
  const look = useMemo(() => thumbnailLook(sceneWithOnly(shipyardScene, unit), unit), [shipyardScene, unit]);
  const changes = vehicleDifferences(shipyardScene, saved, accepting.unit);
  const remark = remarkOn(vehicle, changes.length > 0);
  return (
    <section aria-label={saved.name} data-wanted={wanted}>
      <div className="vehicle-picture">
        <ShipPicture look={look} />
        <HullBar
          unit={{ hp: unit.hp, maxHp: bookOf(shipyardScene, unit).maxHp(unit, shipyardScene.battle.settings) }}
        />
      </div>
      <div>
        <header>
          <h3>{saved.name}</h3>
          <span className="danger">
            {capitalised(hasCondition(unit, "sunk") ? "sunk" : (unit.conditions.at(-1) ?? ""))}
          </span>
          {changes.length > 0 ? (
            <label className="field flag">
              <input type="checkbox" checked={wanted} onChange={({ target }) => onWanted(target.checked)} />
              Keep these changes
            </label>
          ) : (
            takingBack &&
            vehicleDifferences(shipyardScene, saved, takingBack.unit).length > 0 && (
              <Button icon={Undo2} onClick={onTakeBack}>
                Take it back
              </Button>
            )
          )}
        </header>
        {remark && <p className="muted">{remark}</p>}
        <dl>
          {changes.map(({ label, before, after }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <span className="muted">{before}</span> <ArrowRight role="img" aria-label="becomes" /> <b>{after}</b>
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}

interface EndBattleDialogProps {
  readonly aftermath: BattleAftermath;
  readonly problem: string | null;
  onAccept(this: void, vehicles: readonly VehicleAftermath[]): void;
  onTakeBack(this: void, vehicle: VehicleAftermath): void;
  onClose(this: void): void;
}

/** What a battle has done to the shipyard's vehicles, for the GM to accept. */
export function EndBattleDialog({
  aftermath,
  problem,
  onAccept,
  onTakeBack,
  onClose,
}: EndBattleDialogProps): ReactElement {
  const { shipyardScene, vehicles, missing, rescaled } = aftermath;
  const [declined, setDeclined] = useState<readonly string[]>([]);
  const changing = vehicles.filter(
    ({ id, saved, accepting }) =>
      !declined.includes(id) && vehicleDifferences(shipyardScene, saved, accepting.unit).length > 0,
  );
  return (
    <Dialog ignoresOutsideClicks className="end-battle" title="End the battle" onClose={onClose}>
      <p className="muted">
        This is what your vehicles take back to the shipyard. Nothing changes until you accept.
        {rescaled && " The shipyard counts printed hit points, so each hull loses the same share of those."}
      </p>
      <div className="scroll">
        {vehicles.map((vehicle) => (
          <Row
            key={vehicle.id}
            shipyardScene={shipyardScene}
            vehicle={vehicle}
            wanted={!declined.includes(vehicle.id)}
            onWanted={(wanted) =>
              setDeclined(wanted ? declined.filter((id) => id !== vehicle.id) : [...declined, vehicle.id])
            }
            onTakeBack={() => onTakeBack(vehicle)}
          />
        ))}
        {missing.length > 0 && (
          <p>
            The shipyard no longer keeps damage for {joinWithAnd(missing)}. The hammer on a ship's Edit page keeps it
            anew.
          </p>
        )}
      </div>
      {problem && (
        <p className="danger" role="alert">
          {problem}
        </p>
      )}
      <div className="buttons">
        <Button onClick={onClose}>Back to the battle</Button>
        <Button className="primary" icon={Check} data-first onClick={() => onAccept(changing)}>
          {changing.length > 0 ? "Accept" : "Done"}
        </Button>
      </div>
    </Dialog>
  );
}
