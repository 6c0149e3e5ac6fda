import type { Unit } from "../../battle/unit.ts";
import { extraWeaponsOf } from "../../rules/armament/weapon-spec.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { RESALE_SHARE } from "../../rules/shipyard/port-rules.ts";
import { lastingTraits, shipyardRulesOf, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { joinWithAnd, unhyphenated } from "../../rules/words.ts";
import { handsOf, withMoreHands } from "../battles/hands.ts";
import type { Company } from "../company.ts";
import { copperOf } from "../journal.ts";
import { memberOf, NO_SUCH_MEMBER, withMember } from "../roster.ts";
import { type CompanyRules, companyScene } from "../scene.ts";
import type { Deal } from "./deal.ts";
import { portRulesOf } from "./upkeep.ts";

/** Where a book gives no days. */
const GOLD_OF_WORK_A_DAY = 1000;
const MOST_DAYS = 90;

function valueInWords(value: TraitValue): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return unhyphenated(Array.isArray(value) ? joinWithAnd(value) : String(value ?? "")) || "none";
}

function buildOf(scene: ShipyardScene, unit: Unit): Map<string, { label: string; words: string }> {
  const fields = [
    ...lastingTraits(scene, unit).filter(({ section }) => section),
    ...(shipyardRulesOf(scene, unit)?.figures(unit.design) ?? []),
  ];
  const weapons = extraWeaponsOf(unit.design).map(({ count, name, arc }) => `${count} × ${name} (${arc})`);
  return new Map([
    ...fields.map(({ key, label, value }) => [key, { label, words: valueInWords(value) }] as const),
    ["extra weapons", { label: "Extra weapons", words: joinWithAnd(weapons) || "none" }],
  ]);
}

function changesInWords(scene: ShipyardScene, before: Unit, after: Unit): string[] {
  const was = buildOf(scene, before);
  return [...buildOf(scene, after)].flatMap(([key, { label, words }]) => {
    const old = was.get(key)?.words ?? words;
    return old === words ? [] : `${label}: from ${old} to ${words}.`;
  });
}

/** The company pays what the new build adds to the price, or is paid half of what it takes away. */
export function refitDeal(company: Company, rules: CompanyRules, draft: Unit): Deal | Refusal {
  const before = memberOf(company, draft.id);
  if (!before) return NO_SUCH_MEMBER;
  const details = changesInWords(companyScene(company, rules), before, draft);
  if (details.length === 0 && JSON.stringify(before.design) === JSON.stringify(draft.design))
    return refuse("Change something first.");
  // The shipyard gives a larger vehicle its larger crew, which a company must hire.
  const refitted = withMoreHands(rules, draft, Math.min(0, handsOf(before) - handsOf(draft)));
  const after = withMember(company, rules, refitted);
  if (isRefusal(after)) return after;
  const port = portRulesOf(rules, before);
  const terms = port.refit?.(before, draft);
  const gold = terms?.gold ?? port.price(draft) - port.price(before);
  const days = terms?.days ?? Math.min(MOST_DAYS, Math.max(1, Math.ceil(gold / GOLD_OF_WORK_A_DAY)));
  const laidOff = handsOf(before) - handsOf(refitted);
  const item = {
    label: details.join(" ") || "Its weapons are altered.",
    copper: copperOf(gold < 0 ? gold * RESALE_SHARE : gold),
    kind: "port",
    text: `The yard refits ${before.name}.`,
    details: laidOff > 0 ? [...details, `It has no room for ${laidOff} of its hands, who are paid off.`] : details,
  } as const;
  return { after, items: [item], days, needsPort: true };
}
