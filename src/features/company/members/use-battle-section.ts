import { useMemo } from "react";
import { isCopyOfMember } from "../../../company/recruit.ts";
import { isVehicle } from "../../../company/scene.ts";
import { useControls } from "../../../controls/controls.ts";
import { capitalised } from "../../../rules/words.ts";
import { paletteItem, type PaletteSection } from "../../../view/panels/palette.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { joinFromBattle, openScene, unitsToJoin, withItsPeople } from "./from-battle.ts";
import type { Candidate } from "./member-picker.tsx";

/** A fleet of thousands is not read through. */
const MAX_OFFERED = 500;

/** The open battle's vehicles, or its creatures, as a section of the picker. */
export function useBattleSection(
  { company, screen }: CompanyPageProps,
  wanted: "vehicles" | "creatures",
): PaletteSection<Candidate> {
  const controls = useControls();
  const scene = useMemo(() => openScene(screen), [screen]);
  const items = useMemo(
    () =>
      unitsToJoin(scene)
        .filter((unit) => isVehicle(scene, unit) === (wanted === "vehicles"))
        .slice(0, MAX_OFFERED)
        .map((unit) => paletteItem(scene, unit)),
    [scene, wanted],
  );
  return {
    heading: "In the open battle",
    items: items.map((item) => ({
      ...item,
      key: item.unit.id,
      caption: capitalised(item.unit.side ?? "no side"),
      isMember: isCopyOfMember(company, item.unit),
      add: () => void joinFromBattle(controls, scene, withItsPeople(scene, item.unit)),
    })),
  };
}
