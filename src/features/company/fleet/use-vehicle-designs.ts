import { useEffect, useMemo, useState } from "react";
import { sceneWithOnly, shipyardRulesOf, withDefaultTraits } from "../../../rules/shipyard/refit.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { type PaletteItem, paletteItem, paletteOf, type PaletteSection } from "../../../view/panels/palette.ts";
import { shipyard } from "../../shipyard/shipyard.ts";

/** The GM's own designs, and then every book's vehicles. */
export function useVehicleDesigns(): PaletteSection<PaletteItem & { readonly key: string }>[] {
  const { vehicles } = useLatest(shipyard.state$);
  useEffect(() => void shipyard.refresh(), []);
  const [scene] = useState(() => shipyard.newScene());
  return useMemo(() => {
    const stock = paletteOf(scene).map((section) => ({
      heading: section.heading,
      items: section.items
        .filter(({ unit }) => shipyardRulesOf(scene, unit))
        .map((item) => ({ ...item, key: item.unit.id, unit: withDefaultTraits(scene, item.unit.design) })),
    }));
    const own = vehicles.map(({ id, unit }) => ({ ...paletteItem(sceneWithOnly(scene, unit), unit), key: id }));
    return [{ heading: "Your designs", items: own }, ...stock];
  }, [scene, vehicles]);
}
