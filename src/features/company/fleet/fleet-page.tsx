import { Plus } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { memberOf } from "../../../company/roster.ts";
import { companyScene, isVehicle } from "../../../company/scene.ts";
import { counted } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { CompanyOrders } from "../members/company-orders.tsx";
import { RebuildDialog } from "./rebuild-dialog.tsx";
import { VehicleCard } from "./vehicle-card.tsx";
import { VehiclePicker } from "./vehicle-picker.tsx";

export default function FleetPage(props: CompanyPageProps): ReactElement {
  const { company, change } = props;
  const [isPicking, setPicking] = useState(false);
  const [rebuilding, setRebuilding] = useState<string | null>(null);
  const inShipyard = memberOf(company, rebuilding);
  const scene = useMemo(() => companyScene(company, COMPANY_RULES), [company]);
  const fleet = scene.battle.units.filter((unit) => isVehicle(scene, unit));
  const hirelings = fleet.reduce((sum, { crew }) => sum + crew, 0);
  return (
    <>
      <div className="company-heading">
        <h3>
          The fleet{" "}
          <small>
            {counted(fleet.length, "vehicle")}, {counted(hirelings, "hireling")}
          </small>
        </h3>
        <Button icon={Plus} onClick={() => setPicking(true)}>
          Add a vehicle
        </Button>
      </div>
      {fleet.length === 0 && (
        <p className="company-hint">
          The company goes on foot. Add a ship, a wagon or a mount, of any book or of your own design.
        </p>
      )}
      <CompanyOrders change={change}>
        <ul className="member-cards fleet">
          {fleet.map((unit) => (
            <VehicleCard key={unit.id} {...props} scene={scene} unit={unit} onRebuild={() => setRebuilding(unit.id)} />
          ))}
        </ul>
      </CompanyOrders>
      {inShipyard && <RebuildDialog {...props} unit={inShipyard} onClose={() => setRebuilding(null)} />}
      {isPicking && <VehiclePicker {...props} onClose={() => setPicking(false)} />}
    </>
  );
}
