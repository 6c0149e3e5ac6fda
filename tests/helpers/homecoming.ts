import { timelineFrom } from "../../src/battle/timeline.ts";
import { acceptEnding, takeEndingBack } from "../../src/company/battles/accept-ending.ts";
import { addCompany, orderThat } from "../../src/company/battles/muster.ts";
import { proposeEnding } from "../../src/company/battles/plan-ending.ts";
import { withMember } from "../../src/company/roster.ts";
import { accepted, member, RULES } from "./company.ts";
import { openWithCatalogues, Skirmish } from "./party.ts";

/** A battle in set-up, with these units in it. */
export function setUp(scenario = {}) {
  return new Skirmish(timelineFrom(openWithCatalogues({ units: [], ...scenario }).timeline.start));
}

export function act(table, work) {
  return table.give(orderThat(table.scene, work));
}

export function send(table, company, options = {}) {
  return act(table, (tx) => addCompany(tx, company, options));
}

/** The company in a fight that has begun. */
export function fight(company, units, more = {}) {
  const table = send(setUp({ units, ...more }), company);
  return table.give({ do: "roll-initiative" }).give({ do: "begin" });
}

export function changed(company, name, changes) {
  return accepted(withMember(company, RULES, { ...member(company, name), ...changes }));
}

export function end(company, table, choices = {}) {
  return accepted(acceptEnding(company, RULES, table.scene, { members: {}, prizes: {}, ...choices }));
}

export function takeBack(company, table) {
  return accepted(takeEndingBack(company, RULES, proposeEnding(company, RULES, table.scene).battle, "Test"));
}
