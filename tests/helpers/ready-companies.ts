import { readdirSync, readFileSync } from "node:fs";
import { type Company, emptyCompany } from "../../src/company/company.ts";
import { enlist } from "../../src/company/roster.ts";
import { accepted } from "./company.ts";
import { openWithCatalogues } from "./party.ts";

/** The players' side of a ready battle as a company, with everyone at their post. */
export function companyFromReady(title: string, keeps = (_unit, _place: number) => true): Company {
  const file = readdirSync("assets/battles").find((name) => name.includes(title));
  const scenario = JSON.parse(readFileSync(`assets/battles/${file}`, "utf8"));
  const undamaged = scenario.units.map((unit) => (unit.type.startsWith("creatures/") ? unit : { ...unit, hp: null }));
  const { units, secrets } = openWithCatalogues({ ...scenario, units: undamaged, settings: {} }).timeline.start;
  const ours = units.filter(({ side }) => side === secrets.players[0]).filter(keeps);
  const company = ours.reduce(
    (joined, unit) => accepted(enlist(joined, { ...unit, aboard: null })),
    emptyCompany({ id: "c0ffee-2", name: scenario.name }, 1),
  );
  const posted = ours.map(({ aboard }, place) => {
    const ship = company.units[ours.findIndex(({ id }) => id === aboard?.ship)];
    return { ...company.units[place]!, aboard: ship ? { ...aboard!, ship: ship.id } : null };
  });
  return { ...company, units: posted };
}
