import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { useControls } from "../../controls/controls.ts";
import { joinWithAnd } from "../../rules/words.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import type { Screen } from "../../view/screen.ts";
import { battleAftermath, designWriteFor } from "./battle-copies.ts";
import type { DesignWrite } from "./design-store.ts";
import { EndBattleDialog } from "./end-battle-dialog.tsx";
import type { BattleAftermath, VehicleAftermath } from "./shipyard-state.ts";
import { shipyard } from "./shipyard.ts";

const OUTDATED = "The shipyard has just changed, so nothing was stored. This is how things stand now.";

export default function EndBattleContainer({ screen }: { readonly screen: Screen }): ReactElement | null {
  const controls = useControls();
  const { timeline } = screen;
  const { books } = screen.scene;
  const [aftermath, setAftermath] = useState<BattleAftermath | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  const refresh = useCallback(
    () =>
      battleAftermath(shipyard, { books, battle: timeline.battle }, timeline).then(setAftermath, (error: unknown) =>
        setProblem(`Your vehicles could not be read. ${describeStorageError(error)}`),
      ),
    [books, timeline],
  );
  useEffect(() => void refresh(), [refresh]);

  /** Says whether it was stored. Nothing is if the shipyard has changed since the GM was shown the summary. */
  const store = async (vehicles: readonly VehicleAftermath[], writes: readonly DesignWrite[]): Promise<boolean> => {
    if (busy.current) return false;
    busy.current = true;
    try {
      const present = new Map((await shipyard.read()).map(({ id, unit }) => [id, unit.revision]));
      const current = vehicles.every(({ id, saved }) => present.get(id) === saved.revision);
      if (current) await shipyard.saveBattleResults(writes);
      setProblem(current ? null : OUTDATED);
      await refresh();
      return current;
    } catch (error) {
      setProblem(`The shipyard was not changed, and the battle still has it all. ${describeStorageError(error)}`);
      return false;
    } finally {
      busy.current = false;
    }
  };
  const accept = async (vehicles: readonly VehicleAftermath[]): Promise<void> => {
    const writes = vehicles.map(({ id, accepting }) => designWriteFor(id, accepting));
    if (!(await store(vehicles, writes))) return;
    const names = joinWithAnd(vehicles.map(({ saved }) => saved.name));
    controls.leaveBattle(names ? `The shipyard now has what this battle did to ${names}.` : null);
  };

  const close = (): void => controls.showDialog(null);
  if (!aftermath)
    return problem ? (
      <Dialog title="End the battle" onClose={close}>
        <p role="alert">{problem}</p>
      </Dialog>
    ) : null;
  return (
    <EndBattleDialog
      aftermath={aftermath}
      problem={problem}
      onAccept={(vehicles) => void accept(vehicles)}
      onTakeBack={(vehicle) =>
        vehicle.takingBack && void store([vehicle], [designWriteFor(vehicle.id, vehicle.takingBack)])
      }
      onClose={close}
    />
  );
}
