import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { useControls } from "../../panels/controls.ts";
import { Dialog } from "../../panels/dialog.tsx";
import { EndingDialog } from "../../panels/shipyard/ending-dialog.tsx";
import type { Ending, Returning } from "../../panels/shipyard/yard-controls.ts";
import { allOf } from "../../rules/words.ts";
import type { Screen } from "../../view/screen.ts";
import { storageFault } from "../storage.ts";
import { berthingFor, endingOf } from "./battle-copies.ts";
import type { Berthing } from "./moorings.ts";
import { shipyard } from "./shipyard.ts";

const OUTDATED = "The shipyard has just changed, so nothing was stored. This is how things stand now.";

export default function EndBattle({ screen }: { readonly screen: Screen }): ReactElement | null {
  const controls = useControls();
  const { timeline } = screen;
  const { books } = screen.scene;
  const [ending, setEnding] = useState<Ending | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const busy = useRef(false);
  const look = useCallback(
    () =>
      endingOf(shipyard, { books, battle: timeline.battle }, timeline).then(setEnding, (error: unknown) =>
        setFault(`Your vehicles could not be read. ${storageFault(error)}`),
      ),
    [books, timeline],
  );
  useEffect(() => void look(), [look]);

  /** Says whether it was stored. Only what the GM has been shown may be. */
  const store = async (vehicles: readonly Returning[], berthings: readonly Berthing[]): Promise<boolean> => {
    if (busy.current) return false;
    busy.current = true;
    try {
      const present = new Map((await shipyard.read()).map(({ id, unit }) => [id, unit.revision]));
      const current = vehicles.every(({ id, kept }) => present.get(id) === kept.revision);
      if (current) await shipyard.accept(berthings);
      setFault(current ? null : OUTDATED);
      await look();
      return current;
    } catch (error) {
      setFault(`The shipyard was not changed, and the battle still has it all. ${storageFault(error)}`);
      return false;
    } finally {
      busy.current = false;
    }
  };
  const accept = async (vehicles: readonly Returning[]): Promise<void> => {
    const berthings = vehicles.map(({ id, accepting }) => berthingFor(id, accepting));
    if (!(await store(vehicles, berthings))) return;
    const names = allOf(vehicles.map(({ kept }) => kept.name));
    controls.leaveBattle(names ? `The shipyard now has what this battle did to ${names}.` : null);
  };

  const close = (): void => controls.showDialog(null);
  if (!ending)
    return fault ? (
      <Dialog title="End the battle" onClose={close}>
        <p role="alert">{fault}</p>
      </Dialog>
    ) : null;
  return (
    <EndingDialog
      ending={ending}
      fault={fault}
      onAccept={(vehicles) => void accept(vehicles)}
      onTakeBack={(vehicle) =>
        vehicle.takingBack && void store([vehicle], [berthingFor(vehicle.id, vehicle.takingBack)])
      }
      onClose={close}
    />
  );
}
