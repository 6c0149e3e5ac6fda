import type { LogNote } from "../../battle/events.ts";
import { counted, joinWithAnd } from "../words.ts";

// The differences that an order can make. The log tells each as it happens, and the report adds them up.

/** The keys are saved. Each gives a verb in the present and the past, and what follows it. */
const MERITS = {
  hitsGained: ["turns", "turned", (n) => (n === 1 ? "a miss into a hit" : `${n} misses into hits`)],
  criticals: ["makes", "made", (n) => `${counted(n, "hit")} critical`],
  longHits: ["guides", "guided", (n) => `${counted(n, "hit")} at long range`],
  hitsAvoided: ["makes", "made", (n) => `${counted(n, "shot")} miss`],
  damageGained: ["adds", "added", (n) => `${n} damage`],
  damageAvoided: ["saves", "saved", (n) => `${n} damage`],
  repaired: ["repairs", "repaired", (n) => counted(n, "hit point")],
  treated: ["returns", "returned", (n) => `${counted(n, "hireling")} to duty`],
  testsSaved: ["holds", "held", (n) => `the crew together${n > 1 ? ` ${n} times` : ""}`],
} as const satisfies Record<string, readonly [string, string, (amount: number) => string]>;

export type Merit = keyof typeof MERITS;
/** An order's own line also counts it as given, and as carried out if it was. */
export type Merits = Partial<Record<Merit | "given" | "carriedOut", number>>;

export function meritsInWords(merits: Readonly<Record<string, number>>, tense: "present" | "past"): string {
  return joinWithAnd(
    Object.entries(MERITS).flatMap(([key, [present, past, object]]) => {
      const amount = merits[key];
      return amount ? `${tense === "past" ? past : present} ${object(amount)}` : [];
    }),
  );
}

/** The line that tells the table whose order made the difference. */
export function meritLine(
  officer: { readonly id: string; readonly name: string },
  order: string,
  merits: Merits,
): Pick<LogNote, "id" | "text" | "duty"> {
  return {
    id: officer.id,
    text: `${officer.name}'s order to ${order.toLowerCase()} ${meritsInWords(merits, "present")}.`,
    duty: { order, merits },
  };
}
