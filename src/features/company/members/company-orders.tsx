import { type ReactElement, type ReactNode } from "react";
import { giveOrder } from "../../../company/scene.ts";
import { ControlsContext, useControls } from "../../../controls/controls.ts";
import type { Order } from "../../../rules/orders.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";

/** The orders of the battle's own panels inside this go to the company, and not to the battle behind it. */
export function CompanyOrders({
  change,
  children,
}: Pick<CompanyPageProps, "change"> & { readonly children: ReactNode }): ReactElement {
  const controls = useControls();
  const give = (order: Order): void =>
    void change((company, dice) => giveOrder(company, COMPANY_RULES, "roster", order, dice));
  return <ControlsContext value={{ ...controls, give }}>{children}</ControlsContext>;
}
