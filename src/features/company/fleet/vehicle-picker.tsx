import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import { sceneWithOnly, shipyardRulesOf, withDefaultTraits } from "../../../rules/shipyard/refit.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { paletteItem, paletteOf } from "../../../view/panels/palette.ts";
import { shipyard } from "../../shipyard/shipyard.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { type Candidate, MemberPicker } from "../members/member-picker.tsx";
import { useBattleSection } from "../members/use-battle-section.ts";
import { addVehicle } from "./vehicles.ts";

export function VehiclePicker(props: CompanyPageProps & { onClose(this: void): void }): ReactElement {
  const { change, onClose } = props;
  const inBattle = useBattleSection(props, "vehicles");
  const { vehicles } = useLatest(shipyard.state$);
  useEffect(() => void shipyard.refresh(), []);
  const [scene] = useState(() => shipyard.newScene());
  const items = useMemo(() => {
    const stock = paletteOf(scene).map((section) => ({
      heading: section.heading,
      items: section.items
        .filter(({ unit }) => shipyardRulesOf(scene, unit))
        .map((item) => ({ ...item, key: item.unit.id, unit: withDefaultTraits(scene, item.unit.design) })),
    }));
    const own = vehicles.map(({ id, unit }) => ({ ...paletteItem(sceneWithOnly(scene, unit), unit), key: id }));
    return [{ heading: "Your designs", items: own }, ...stock];
  }, [scene, vehicles]);
  const add = (unit: Unit): void => {
    onClose();
    void change((company) => addVehicle(company, unit));
  };
  const sections = items.map((section) => ({
    heading: section.heading,
    items: section.items.map((item): Candidate => ({
      ...item,
      caption: `${bookOf(scene, item.unit).maxHp(item.unit, scene.battle.settings)} HP · ${item.unit.design.length} ft`,
      add: () => add(item.unit),
    })),
  }));
  return <MemberPicker title="Add to the fleet" sections={[inBattle, ...sections]} onClose={onClose} />;
}
