import { Trash2 } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { COLOURS } from "../../../battle/colour-names.ts";
import type { Unit } from "../../../battle/unit.ts";
import { lastingResources } from "../../../company/battles/lasting.ts";
import { setLeft } from "../../../company/edits.ts";
import { dismiss } from "../../../company/roster.ts";
import { useControls } from "../../../controls/controls.ts";
import { leftOf } from "../../../rules/actions/resources.ts";
import { namedResources } from "../../../rules/gm/resource-edits.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import type { ShipyardScene } from "../../../rules/shipyard/refit.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { HullBar, ShipPicture } from "../../../ui/widgets/unit-graphics.tsx";
import { thumbnailLook } from "../../../view/panels/palette.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import "./members.css";

/** A unit as it is in the company's scene. */
export interface MemberProps {
  readonly scene: ShipyardScene;
  readonly unit: Unit;
}

export function MemberPicture({ scene: { battle, books }, unit }: MemberProps): ReactElement {
  const look = useMemo(() => {
    // Alone and in a wind, a ship is drawn with her sails set and solid.
    const alone = { books, battle: { ...battle, units: [unit], wind: "east" as const } };
    return { ...thumbnailLook(alone, unit), livery: COLOURS.indexOf("blue") };
  }, [battle, books, unit]);
  return <ShipPicture look={look} />;
}

export function HitPoints({ scene, unit }: MemberProps): ReactElement | null {
  const controls = useControls();
  const maxHp = bookOf(scene, unit).maxHp(unit, scene.battle.settings);
  if (unit.hp === null || !maxHp) return null;
  return (
    <div className="member-hp">
      <NumberField
        label="HP"
        labelPlace="beside"
        value={unit.hp}
        min={0}
        max={maxHp}
        onChange={(hp) => controls.give({ do: "edit", unit: unit.id, traits: { hp } })}
      />
      <span>
        / {maxHp}
        {unit.tempHp > 0 && <small> + {unit.tempHp} temporary</small>}
      </span>
      <HullBar unit={{ hp: unit.hp, maxHp }} />
    </div>
  );
}

/** What runs out and is not among a creature's slots and uses: its hit dice, or a vehicle's shot. */
export function StockFields({
  unit,
  change,
}: Pick<MemberProps, "unit"> & Pick<CompanyPageProps, "change">): ReactElement[] {
  const shown = new Set(namedResources(unit).map(({ key }) => key));
  return lastingResources(unit)
    .filter(({ key }) => !shown.has(key))
    .map((resource) => (
      <NumberField
        key={resource.key}
        label={resource.label}
        value={leftOf(unit, resource)}
        min={0}
        max={resource.most}
        onChange={(left) => void change((company) => setLeft(company, unit.id, resource, left))}
      />
    ));
}

export function DismissButton({
  unit,
  change,
}: Pick<MemberProps, "unit"> & Pick<CompanyPageProps, "change">): ReactElement {
  return (
    <Button
      icon={Trash2}
      tip={`Remove ${unit.name} from the company`}
      onClick={() => void change((company) => dismiss(company, COMPANY_RULES, unit.id))}
    />
  );
}
