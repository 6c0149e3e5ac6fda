import { Copy, Printer } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { createPortal } from "react-dom";
import { COLOURS } from "../../../battle/colour-names.ts";
import type { Unit } from "../../../battle/unit.ts";
import { differenceOf } from "../../../formats/company/difference.ts";
import { mergeChange } from "../../../rules/shipyard/merge-changes.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { NoticeBar } from "../../../ui/widgets/notice-bar.tsx";
import "../../shipyard/shipyard.css";
import { shipyard } from "../../shipyard/shipyard.ts";
import { StatCard } from "../../shipyard/stat-card.tsx";
import { VehicleForms } from "../../shipyard/vehicle-forms.tsx";
import { vehicleView } from "../../shipyard/vehicle-view.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { companyStore } from "../company-store.ts";
import { UndoButtons } from "../undo-buttons.tsx";
import { reworkVehicle } from "./vehicles.ts";

interface RebuildDialogProps extends CompanyPageProps {
  readonly unit: Unit;
  onClose(this: void): void;
}

/** The shipyard's forms, at work on one of the company's own vehicles. */
export function RebuildDialog({ unit, screen, change, onClose }: RebuildDialogProps): ReactElement {
  const [scene] = useState(() => shipyard.newScene());
  const { notice } = useLatest(companyStore.state$);
  const view = useMemo(() => vehicleView(scene, unit), [scene, unit]);
  const rework = (to: Unit): void => {
    // The form's vehicle is out of date if the last edit is still being stored, or another tab has changed it.
    const onto = (latest: Unit): Unit =>
      differenceOf(unit, latest) ? mergeChange(scene, { from: unit, to }, latest) : to;
    void change((company) => reworkVehicle(company, unit.id, onto, "is worked on in the shipyard"));
  };
  const keepDesign = (): void => {
    shipyard.copy({ ...unit, side: null, serving: 0, aboard: null });
    companyStore.tell(`The shipyard now has a design made from ${unit.name}.`, true);
  };
  return createPortal(
    <Dialog
      ignoresOutsideClicks
      className="shipyard rebuild undoes-company"
      title={`${unit.name}, in the shipyard`}
      onClose={onClose}
      tools={
        <div className="buttons tips-below">
          <UndoButtons />
        </div>
      }
    >
      {notice && <NoticeBar notice={notice.text} welcome={notice.welcome} onDismiss={() => companyStore.tell(null)} />}
      <div className="shipyard-columns">
        <div className="vehicle-card">
          <StatCard name={unit.name} view={view} livery={COLOURS.indexOf("blue")} />
          <div className="buttons">
            <Button icon={Copy} onClick={keepDesign}>
              Keep a copy as a design
            </Button>
            <Button icon={Printer} onClick={() => print()}>
              Print
            </Button>
          </div>
        </div>
        <VehicleForms
          formKey={0}
          shipyardScene={scene}
          unit={unit}
          view={view}
          hint="Changes are saved as you make them. They take no coin and no days: for that, go to Port."
          realDice={screen.realDice === true}
          newScene={() => shipyard.newScene()}
          onChange={rework}
        />
      </div>
    </Dialog>,
    document.body,
  );
}
