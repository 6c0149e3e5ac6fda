import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../../controls/controls.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { Screen } from "../../../view/screen.ts";
import { companyStore } from "../company-store.ts";
import "./add-company-button.css";
import { useMusterRefusal } from "./use-muster-refusal.ts";

/** For the Add dialog. It is there once the GM has a company. */
export default function AddCompanyButton({ screen }: { readonly screen: Screen }): ReactElement | null {
  const controls = useControls();
  const { company } = useLatest(companyStore.state$);
  const refusal = useMusterRefusal(screen, company);
  return (
    company && (
      <span className="add-company tips-below">
        <Button
          className={refusal ? "" : "primary"}
          icon={Flag}
          tip="Everyone at their post, as they now stand"
          disabledReason={refusal}
          onClick={() => refusal ?? void controls.addCompany()}
        >
          <span className="name">Add {company.name}</span>
        </Button>
      </span>
    )
  );
}
