import { useMemo } from "react";
import { addCompany, orderThat } from "../../../company/battles/muster.ts";
import type { Company } from "../../../company/company.ts";
import { refusalReason } from "../../../rules/refusal.ts";
import type { Screen } from "../../../view/screen.ts";
import { COMPANY_RULES } from "../company-rules.ts";

/** Why the company cannot be added to the open battle. */
export function useMusterRefusal({ timeline: { battle } }: Screen, company: Company | null): string | null {
  return useMemo(
    () => company && refusalReason(orderThat({ battle, books: COMPANY_RULES.books }, (tx) => addCompany(tx, company))),
    [battle, company],
  );
}
