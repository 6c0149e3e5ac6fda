import { Swords } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../../controls/controls.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { useMusterRefusal } from "./use-muster-refusal.ts";

/** For the company's screen. If the open battle has no room for the company, it starts another. */
export default function MusterButton({ company, screen, inBattle }: CompanyPageProps): ReactElement {
  const controls = useControls();
  const { name, outcome } = screen.timeline.battle;
  const canJoin = !useMusterRefusal(screen, company) && inBattle && !outcome;
  return (
    <Button
      icon={Swords}
      tip={canJoin ? `Put the company into “${name}”` : "Put the company on an empty sea, and add the enemy yourself"}
      disabledReason={company.units.length > 0 ? null : "Add a character or a vehicle first."}
      onClick={() => {
        if (company.units.length === 0) return;
        if (!canJoin) controls.openEmptySea();
        void controls.addCompany();
      }}
    >
      {canJoin ? "Join the battle" : "Set up a battle"}
    </Button>
  );
}
