import { type ReactElement, useMemo, useState } from "react";
import { refitDeal } from "../../../company/port/refits.ts";
import { canMountWeapons } from "../../../rules/armament/weapon-spec.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { rearmed } from "../../../rules/shipyard/rearm.ts";
import type { ExtraWeapon } from "../../../rules/types/extra-weapon.ts";
import { WeaponForms } from "../../../ui/weapons/weapon-forms.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { BuildForm } from "../../shipyard/build-form.tsx";
import "../../shipyard/shipyard.css";
import { vehicleView } from "../../shipyard/vehicle-view.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { MemberPicture, type MemberProps } from "../members/member-parts.tsx";
import { DealBill, type PortProps } from "./deal-button.tsx";

const PAGES = ["Weapons", "Build"] as const;
/** Wear is repaired and a price is asked, so neither is built. */
const NOT_BUILT = ["wear", "price"];

/** The shipyard's forms, on a draft that costs nothing until the work is ordered. */
export function RefitDialog({
  scene,
  unit,
  onClose,
  ...props
}: PortProps & MemberProps & { onClose(this: void): void }): ReactElement {
  const [draft, setDraft] = useState(unit);
  const isArmable = canMountWeapons(scene, unit);
  const [page, setPage] = useState<(typeof PAGES)[number]>(isArmable ? "Weapons" : "Build");
  const sections = useMemo(
    () =>
      vehicleView(scene, draft)
        .build.map((section) => ({ ...section, fields: section.fields.filter(({ key }) => !NOT_BUILT.includes(key)) }))
        .filter(({ fields }) => fields.length > 0),
    [scene, draft],
  );
  const isWeapons = ({ heading }: { heading: string }): boolean => heading === "Weapons";
  const rearm = (weapons: readonly ExtraWeapon[]): void => {
    const armed = rearmed(scene, draft, weapons);
    if (!isRefusal(armed)) setDraft(armed);
  };
  return (
    <Dialog ignoresOutsideClicks className="refit" title={`Refit ${unit.name}`} onClose={onClose}>
      <section className="vehicle-forms" aria-label="Work on it">
        <div className="segments quiet" role="group" aria-label="Pages">
          {PAGES.slice(isArmable ? 0 : 1).map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </Button>
          ))}
        </div>
        <div className="scroll" key={page}>
          <BuildForm
            shipyardScene={scene}
            unit={draft}
            onChange={setDraft}
            sections={sections.filter((section) => isWeapons(section) === (page === "Weapons"))}
          />
          {page === "Weapons" && <h3>Extra weapons</h3>}
          {page === "Weapons" && <WeaponForms design={draft.design} onChange={rearm} />}
        </div>
      </section>
      <div className="company-card">
        <div className="berth">
          <MemberPicture scene={scene} unit={draft} />
        </div>
        <DealBill {...props} isPrimary quote={(now) => refitDeal(now, COMPANY_RULES, draft)} onDone={onClose}>
          Refit
        </DealBill>
      </div>
    </Dialog>
  );
}
