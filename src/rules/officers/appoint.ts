import { isOnPlayersSide } from "../../battle/secrets.ts";
import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import type { Office, Unit } from "../../battle/unit.ts";
import { berthWith } from "../crew/berths.ts";
import { commandRefusal, stepDown, takeCommand } from "../crew/captaincy.ts";
import { officeOf } from "../crew/offices.ts";
import { cannotServe } from "../crew/roles.ts";
import { AUTO_STANCE } from "../gm/computer-control.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { OFFICE_RULES } from "./office-orders.ts";

/** With no office, it is about giving one up. */
export function appointmentRefusal(scene: Scene, rider: Unit, office: Office | undefined): Refusal | null {
  const ship = carrierOf(scene.battle, rider);
  if (!ship || !bookOf(scene, rider).creature) return refuse(`${rider.name} is not a creature aboard a ship.`);
  if (office === officeOf(rider))
    return refuse(`${rider.name} ${office ? "holds that office already" : "holds no office"}.`);
  if (!office) return null;
  if (office === "captain") return commandRefusal(scene, rider);
  return isAnimal(scene, ship) ? refuse("An animal has no officers.") : cannotServe(scene, ship, rider);
}

/** A creature holds one office, and an office has one holder. */
export function appoint(tx: Transaction, rider: Unit, office: Office | undefined): Refusal | null {
  const [refusal, ship, former] = [appointmentRefusal(tx, rider, office), carrierOf(tx.battle, rider), officeOf(rider)];
  if (refusal || !ship) return refusal;
  if (rider.office) tx.changeUnit(rider, { office: null });
  // Nobody has to run the officers of a ship that the computer has.
  if (office && ship.stance && !rider.stance && !isOnPlayersSide(tx.battle, rider))
    tx.changeUnit(rider, { stance: AUTO_STANCE });
  if (office === "captain") return takeCommand(tx, tx.latest(rider));
  if (former === "captain" && !office) return stepDown(tx, tx.latest(rider));
  const relieved = office && ridersOf(tx.battle, ship).find((other) => officeOf(other) === office);
  if (relieved) tx.changeUnit(relieved, { office: null });
  if (office) tx.changeUnit(rider, { office, ...(former === "captain" && berthWith(rider, { captain: false })) });
  const title = OFFICE_RULES[office ?? former ?? "captain"].title.toLowerCase();
  tx.log({
    tone: "helm",
    id: rider.id,
    others: [ship.id, ...(relieved ? [relieved.id] : [])],
    text: `${rider.name} is ${office ? "now" : "no longer"} ${ship.name}'s ${title}${relieved ? `, in place of ${relieved.name}` : ""}.`,
  });
  return null;
}
