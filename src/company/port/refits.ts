import type { Unit } from "../../battle/unit.ts";
import { extraWeaponsOf } from "../../rules/armament/weapon-spec.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { RESALE_SHARE } from "../../rules/shipyard/port-rules.ts";
import { lastingTraits, shipyardRulesOf, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { joinWithAnd, onlyStrings, unhyphenated } from "../../rules/words.ts";
import { handsOf, withMoreHands } from "../battles/hands.ts";
import { sheetOf } from "../battles/records.ts";
import type { Company } from "../company.ts";
import { copperOf } from "../journal.ts";
import { memberOf, NO_SUCH_MEMBER, withMember } from "../roster.ts";
import { type CompanyRules, companyScene, portRulesOf } from "../scene.ts";
import type { Deal } from "./deal.ts";

/** Where a book gives no days. */
const GOLD_OF_WORK_A_DAY = 1000;
const MOST_DAYS = 90;

/** Its extra weapons are one more list, with an entry for each weapon. */
function buildOf(scene: ShipyardScene, unit: Unit): Pick<TraitField, "key" | "label" | "value">[] {
  const weapons = extraWeaponsOf(unit.design).flatMap(({ count, name, arc }) =>
    new Array<string>(count).fill(`${arc === "all" ? "" : `${arc} `}${name.toLowerCase()}`),
  );
  return [
    ...lastingTraits(scene, unit).filter(({ section }) => section),
    ...(shipyardRulesOf(scene, unit)?.figures(unit.design) ?? []),
    { key: "extra weapons", label: "Extra weapons", value: weapons },
  ];
}

/** What one list has more of than the other: "2 × ballista and 1 × ram". */
function surplusInWords(list: readonly string[], other: readonly string[]): string {
  const copies = (of: readonly string[], name: string): number => of.filter((each) => each === name).length;
  return joinWithAnd(
    [...new Set(list)].flatMap((name) => {
      const more = copies(list, name) - copies(other, name);
      return more > 0 ? `${more} × ${unhyphenated(name)}` : [];
    }),
  );
}

function changeInWords(label: string, was: TraitValue, now: TraitValue): string[] {
  if (Array.isArray(was) && Array.isArray(now)) {
    const [gained, lost] = [surplusInWords(now, was), surplusInWords(was, now)];
    return onlyStrings([!!gained && `It gains ${gained}.`, !!lost && `It gives up ${lost}.`]);
  }
  if (was === now) return [];
  if (typeof now === "boolean") return [`${label}: ${now ? "added" : "taken away"}.`];
  return [`${label} goes from ${String(was ?? "the usual")} to ${String(now ?? "the usual")}.`];
}

function changesInWords(scene: ShipyardScene, before: Unit, after: Unit): string[] {
  const old = buildOf(scene, before);
  return buildOf(scene, after).flatMap(({ key, label, value }) => {
    const was = old.find((each) => each.key === key);
    return was ? changeInWords(label, was.value, value) : [];
  });
}

/** The company pays what the new build adds to the price, or is paid half of what it takes away. */
export function refitDeal(company: Company, rules: CompanyRules, draft: Unit): Deal | Refusal {
  const before = memberOf(company, draft.id);
  if (!before) return NO_SUCH_MEMBER;
  const details = changesInWords(companyScene(company, rules), before, draft);
  if (details.length === 0 && sheetOf(before.design) === sheetOf(draft.design))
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
    details: laidOff > 0 ? [...details, `It has no room for ${laidOff} of its hirelings, who are paid off.`] : details,
  } as const;
  return { after, items: [item], days, needsPort: true };
}
