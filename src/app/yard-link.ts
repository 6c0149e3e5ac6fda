import { filter, map, pairwise } from "rxjs";
import { unitIn } from "../battle/battle.ts";
import type { Chrome, Controls } from "../panels/controls.ts";
import type { Shipyard } from "./shipyard/shipyard.ts";
import type { Table } from "./table.ts";

const UNSAVED = "The shipyard could not record this vehicle's damage. The battle still has it.";

async function shipyard(): Promise<Shipyard> {
  return (await import("./shipyard/entry.tsx")).shipyard;
}

/** Joins the table to the shipyard, which is loaded only when it is first needed. */
export function linkYard(
  table: Table,
  show: (chrome: Partial<Chrome>) => void,
): Pick<Controls, "keptVehicles" | "showInYard" | "importDesigns"> {
  table.screen$
    .pipe(
      pairwise(),
      // Merely opening an old battle must not put its damage back.
      filter(([was, now]) => was.timeline.start === now.timeline.start && was.timeline !== now.timeline),
      map(
        ([
          was,
          {
            scene,
            timeline: { battle },
          },
        ]) => ({
          scene: { ...scene, battle },
          touched: battle.units.filter((unit) => unit.papers && unit !== unitIn(was.timeline.battle, unit.id)),
        }),
      ),
      filter(({ touched }) => touched.length > 0),
    )
    .subscribe(({ scene, touched }) => {
      shipyard()
        .then((yard) => yard.follow(scene, touched))
        .catch(() => show({ notice: UNSAVED }));
    });
  return {
    keptVehicles: async () => (await (await shipyard()).refresh()).map(({ unit }) => unit),
    async showInYard(id) {
      const { scene } = table.screen;
      const unit = unitIn(scene.battle, id);
      if (!unit) return;
      const papers = await (await shipyard()).takeIn(scene, unit);
      if (papers !== unit.papers) table.send({ type: "order", order: { do: "register", unit: id, papers } });
      show({ dialog: "shipyard" });
    },
    async importDesigns(file) {
      await (await shipyard()).importFile(file);
      show({ dialog: "shipyard" });
    },
  };
}
