import { nextOrder } from "../../src/ai/next-order.ts";
import { isFighting } from "../../src/ai/play-turn.ts";
import { setPlayer } from "../../src/company/edits.ts";
import { passDays } from "../../src/company/port/pass-days.ts";
import { beginShortRest } from "../../src/company/port/rests.ts";
import { withVoyage } from "../../src/company/voyage/chart-edits.ts";
import { meetHazard, startEvent } from "../../src/company/voyage/events.ts";
import { travel } from "../../src/company/voyage/travel.ts";
import { sampleCompany } from "../../src/features/company/port/sample-company.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { ordersOn } from "../../src/rules/crew/offices.ts";
import { ship } from "./battle.ts";
import { accepted, member, RULES } from "./company.ts";
import { act, end, fight } from "./homecoming.ts";
import { companyJournalOf, ID } from "./journals.ts";
import { beast } from "./party.ts";

const SILK = { name: "Silk", quantity: 3, pounds: 10, gold: 200 };
const ENEMIES = [
  ship("Shark", "brigantine", {
    side: "blue",
    lantern: true,
    extraWeapons: [{ name: "Long nine", arc: "fore", attack: 6, range: 300, damage: "4d10 bludgeoning", shots: 2 }],
    loot: { gold: 120.5, goods: [SILK] },
  }),
  beast("Mate", "thug", 2, { y: 1, aboard: "Shark", office: "gunner" }),
];
const SETTINGS = {
  officers: true,
  morale: true,
  armament: true,
  disasters: true,
  light: "moonlight",
  weather: "rain",
  seas: "rough",
};

/** It stops with an officer's order in force. The enemy is then given whatever a short fight might not bring. */
function nightFight(company, picture) {
  const table = fight(company, ENEMIES, { settings: SETTINGS, wind: { toward: "east" }, loot: { gold: 50 } });
  table.give({ do: "chart", changes: { backdrop: { picture, x: 0, y: 0, width: 40, height: 40 } } });
  const hasOrder = () => table.battle.units.some((unit) => ordersOn(unit).length > 0);
  while (isFighting(table.battle) && !(table.battle.round > 1 && hasOrder())) table.give(nextOrder(table.scene));
  const troubles = { wounded: 2, injured: 1, morale: "shaken", leaks: 2, flooding: 1, overboard: [0, 1] };
  act(table, (tx) => tx.changeUnit(table.unit("Shark"), { ...troubles, specialShot: { kind: "chain" } }) ?? null);
  return table.damage(member(company, "Heron").id, 40).edit("Shark", { surrendered: true });
}

/** The sample company sails, fights, takes a prize and meets a storm. Its last step is undone, and can be redone. */
export function companyStory(picture) {
  let table;
  const { history, lines } = companyJournalOf(sampleCompany(ID, { ...RULES, books: FULL_BOOKS }), [
    (company) => setPlayer(company, member(company, "Maren").id, "Jo"),
    (company) => withVoyage(company, { chart: { ...company.voyage.chart, picture }, coming: "nothing" }),
    (company) => travel(company, RULES, 2),
    (company) => end(company, (table = nightFight(company, picture)), { prizes: { Shark: { recruits: 2 } } }),
    -1,
    1,
    (company) => meetHazard(accepted(startEvent(company, RULES, "storm")), RULES),
    (company) => beginShortRest(company, RULES),
    (company) => passDays(company, RULES, 3, "under way"),
    -1,
  ]);
  return { battle: table.timeline, history, lines };
}
