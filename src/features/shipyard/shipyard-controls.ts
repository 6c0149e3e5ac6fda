import { unitIn } from "../../battle/battle.ts";
import type { BattleController } from "../../controls/battle-controller.ts";
import type { Controls, PageState } from "../../controls/controls.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import type { Shipyard } from "./shipyard.ts";

async function loadShipyard(): Promise<Shipyard> {
  return (await import("./shipyard.ts")).shipyard;
}

/** The shipyard is loaded only when it is first needed. */
export function createShipyardControls(
  controller: BattleController,
  updatePage: (pageState: Partial<PageState>) => void,
): Pick<Controls, "shipyardVehicles" | "copyToShipyard" | "importDesigns"> {
  const showReadError = (error: unknown): void =>
    updatePage({ notice: `Your designs could not be read. ${describeStorageError(error)}` });
  return {
    async shipyardVehicles() {
      const vehicles = await (await loadShipyard()).read().catch(showReadError);
      return vehicles?.map(({ unit }) => unit) ?? [];
    },
    async copyToShipyard(id) {
      const { scene } = controller.screen;
      const unit = unitIn(scene.battle, id);
      if (!unit) return;
      (await loadShipyard()).copyFromBattle(scene, unit);
      updatePage({ dialog: "shipyard" });
    },
    async importDesigns(file) {
      await (await loadShipyard()).importFile(file);
      updatePage({ dialog: "shipyard" });
    },
  };
}
