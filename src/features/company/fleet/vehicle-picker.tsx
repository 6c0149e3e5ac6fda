import type { ReactElement } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { COMPANY_SETTINGS } from "../../../company/scene.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { type Candidate, MemberPicker } from "../members/member-picker.tsx";
import { useBattleSection } from "../members/use-battle-section.ts";
import { useVehicleDesigns } from "./use-vehicle-designs.ts";
import { addVehicle } from "./vehicles.ts";

export function VehiclePicker(props: CompanyPageProps & { onClose(this: void): void }): ReactElement {
  const { change, onClose } = props;
  const inBattle = useBattleSection(props, "vehicles");
  const items = useVehicleDesigns();
  const add = (unit: Unit): void => {
    onClose();
    void change((company) => addVehicle(company, unit));
  };
  const sections = items.map((section) => ({
    heading: section.heading,
    items: section.items.map((item): Candidate => ({
      ...item,
      caption: `${bookOf(COMPANY_RULES, item.unit).maxHp(item.unit, COMPANY_SETTINGS)} HP · ${item.unit.design.length} ft`,
      add: () => add(item.unit),
    })),
  }));
  return <MemberPicker title="Add to the fleet" sections={[inBattle, ...sections]} onClose={onClose} />;
}
