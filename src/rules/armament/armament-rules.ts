import type { ArmamentRules } from "../rulebook.ts";
import { reloadExtraWeapons, supplyRefusal, withExtraWeaponFacts, withShotsCounted } from "./extra-weapons.ts";
import { editWeapons } from "./rearm-in-battle.ts";
import { isHelmLost, withRigParts } from "./rig-parts.ts";
import { loadingRefusal, planLoad, shotToggles, withSpecialShot } from "./special-shot.ts";
import { withWrittenWeapons } from "./weapon-spec.ts";

export const armamentRules: ArmamentRules = {
  withWrittenWeapons,
  withRigParts,
  isHelmLost,
  planLoad,
  toggles: shotToggles,
  withExtraWeaponFacts,
  editWeapons,
  readyToFire(scene, ship, aimed) {
    if (!ship.specialShot && !ship.design.batteries.at(-1)?.extra) return aimed;
    const batteries = aimed.batteries.map((each) => withShotsCounted(ship, each));
    return (
      supplyRefusal(ship, batteries) ??
      loadingRefusal(ship, aimed) ??
      withSpecialShot(scene, ship, { ...aimed, batteries })
    );
  },
  turnStarted(tx, ship) {
    reloadExtraWeapons(tx, ship);
    if (ship.specialShot?.fired) tx.changeUnit(ship, { specialShot: null });
  },
};
