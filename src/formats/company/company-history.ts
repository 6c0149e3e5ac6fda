import type { Company } from "../../company/company.ts";
import { type Difference, differenceOf, withDifference } from "./difference.ts";

/** One change, which one Undo takes back. */
interface HistoryStep {
  readonly label: string;
  readonly forward: Difference;
  readonly back: Difference;
}

/** A company and the steps that led to it. Those from the cursor on have been undone. */
export interface CompanyHistory {
  readonly company: Company;
  readonly steps: readonly HistoryStep[];
  readonly cursor: number;
}

export function historyFrom(company: Company): CompanyHistory {
  return { company, steps: [], cursor: 0 };
}

export function companyWith(company: Company, difference: unknown): Company {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a company is checked before it is saved or shown
  return withDifference(company, difference) as Company;
}

/** Whatever could have been redone is dropped. If nothing differs, it is the same history. */
export function withStep(history: CompanyHistory, company: Company, label: string): CompanyHistory {
  const { steps, cursor } = history;
  const [forward, back] = [differenceOf(history.company, company), differenceOf(company, history.company)];
  if (!forward || !back) return history;
  return { company, steps: steps.toSpliced(cursor, Infinity, { label, forward, back }), cursor: cursor + 1 };
}

/** Undoes or redoes one step, if there is one. */
export function stepped(history: CompanyHistory, by: -1 | 1): CompanyHistory {
  const { company, steps, cursor } = history;
  const step = steps[by < 0 ? cursor - 1 : cursor];
  if (!step) return history;
  return { company: companyWith(company, by < 0 ? step.back : step.forward), steps, cursor: cursor + by };
}
