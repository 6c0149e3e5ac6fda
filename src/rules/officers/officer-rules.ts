import { brokenCrewRefusal } from "../crew/offices.ts";
import type { UnitVerb } from "../orders.ts";
import type { OfficerHooks } from "../rulebook.ts";
import { appoint } from "./appoint.ts";
import { targetUnderOrders } from "./gunnery.ts";
import { hardOverChoices, planHardOver } from "./hard-over.ts";

const FIGHTING: ReadonlySet<UnitVerb> = new Set(["fire", "grapple", "board", "storm"]);

export const officerHooks: OfficerHooks = {
  appoint,
  targetUnderOrders,
  helmChoices: hardOverChoices,
  plan(scene, unit, order) {
    if (order.do === "hard-over") return planHardOver(scene, unit, order);
    return FIGHTING.has(order.do) ? brokenCrewRefusal(scene.battle, unit) : null;
  },
};
