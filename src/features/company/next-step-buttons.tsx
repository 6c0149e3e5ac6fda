import { type ReactElement, useMemo } from "react";
import { Button } from "../../ui/widgets/button.tsx";
import type { CompanyPageProps } from "./company-page.ts";
import { COMPANY_RULES } from "./company-rules.ts";
import { nextSteps } from "./next-steps.ts";
import { PAGES } from "./pages.ts";

const MOST_SHOWN = 2;

/** Leads on from the page that is shown. */
export default function NextStepButtons({
  company,
  turnTo,
  shown,
}: CompanyPageProps & { readonly shown: string | undefined }): ReactElement | null {
  const steps = useMemo(() => nextSteps(company, COMPANY_RULES), [company]);
  const elsewhere = steps.filter(({ page }) => page !== shown).slice(0, MOST_SHOWN);
  if (elsewhere.length === 0) return null;
  return (
    <div className="company-next" role="group" aria-label="What next">
      Next
      {elsewhere.map(({ page, label }) => (
        <Button key={page} icon={PAGES.find(({ id }) => id === page)?.icon} onClick={() => turnTo(page)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
