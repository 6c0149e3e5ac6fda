import { ArrowRight, Check, Undo2 } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { has } from "../../battle/unit.ts";
import { holding, type Slipway } from "../../rules/refit.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { allOf, capitalised } from "../../rules/words.ts";
import { portraitLook } from "../../view/palette.ts";
import { differences } from "../../view/vehicle-changes.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { HullBar, ShipPicture } from "../heraldry.tsx";
import "../styles/ending.css";
import type { Ending, Returning } from "./yard-controls.ts";

interface RowProps {
  readonly slipway: Slipway;
  readonly vehicle: Returning;
  readonly wanted: boolean;
  onWanted(this: void, wanted: boolean): void;
  onTakeBack(this: void): void;
}

function remarkOn({ takingBack, changedSince }: Returning, changes: boolean): string | null {
  if (!changes) return takingBack ? "The shipyard has all that this battle did to it." : "It comes through unchanged.";
  if (takingBack) return "This battle has been ended before. This ending takes the place of that one.";
  return changedSince ? "It has changed in the shipyard since the battle began. This adds what the battle did." : null;
}

function Row({ slipway, vehicle, wanted, onWanted, onTakeBack }: RowProps): ReactElement {
  const { kept, accepting, takingBack } = vehicle;
  const unit = wanted ? accepting.unit : kept;
  const look = useMemo(() => portraitLook(holding(slipway, unit), unit), [slipway, unit]);
  const changes = differences(slipway, kept, accepting.unit);
  const remark = remarkOn(vehicle, changes.length > 0);
  return (
    <section aria-label={kept.name} data-wanted={wanted}>
      <div className="likeness">
        <ShipPicture look={look} />
        <HullBar unit={{ hp: unit.hp, maxHp: bookOf(slipway, unit).maxHp(unit, slipway.battle.settings) }} />
      </div>
      <div>
        <header>
          <h3>{kept.name}</h3>
          <span className="danger">{capitalised(has(unit, "sunk") ? "sunk" : (unit.conditions.at(-1) ?? ""))}</span>
          {changes.length > 0 ? (
            <label className="field flag">
              <input type="checkbox" checked={wanted} onChange={({ target }) => onWanted(target.checked)} />
              Keep these changes
            </label>
          ) : (
            takingBack &&
            differences(slipway, kept, takingBack.unit).length > 0 && (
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

interface EndingProps {
  readonly ending: Ending;
  readonly fault: string | null;
  onAccept(this: void, vehicles: readonly Returning[]): void;
  onTakeBack(this: void, vehicle: Returning): void;
  onClose(this: void): void;
}

/** What a battle has done to the shipyard's vehicles, for the GM to accept. */
export function EndingDialog({ ending, fault, onAccept, onTakeBack, onClose }: EndingProps): ReactElement {
  const { slipway, vehicles, missing, rescaled } = ending;
  const [declined, setDeclined] = useState<readonly string[]>([]);
  const changing = vehicles.filter(
    ({ id, kept, accepting }) => !declined.includes(id) && differences(slipway, kept, accepting.unit).length > 0,
  );
  return (
    <Dialog insistent singleClicks className="ending" title="End the battle" onClose={onClose}>
      <p className="muted">
        This is what your vehicles take back to the shipyard. Nothing changes until you accept.
        {rescaled && " The shipyard counts printed hit points, so each hull loses the same share of those."}
      </p>
      <div className="scroll">
        {vehicles.map((vehicle) => (
          <Row
            key={vehicle.id}
            slipway={slipway}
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
            The shipyard no longer keeps damage for {allOf(missing)}. The hammer on a ship's Edit page keeps it anew.
          </p>
        )}
      </div>
      {fault && (
        <p className="danger" role="alert">
          {fault}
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
