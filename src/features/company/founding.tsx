import { Flag, Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { groupBy } from "../../rules/group-by.ts";
import { partyOf } from "../../rules/table/party.ts";
import { unitsInWords } from "../../rules/units/unit-lists.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { FileButton } from "../../ui/widgets/file-button.tsx";
import type { CompanyPageProps } from "./company-page.ts";
import { companyStore } from "./company-store.ts";
import { foundFromBattle, newCompany, openScene, unitsToJoin } from "./members/from-battle.ts";
import { SampleCompanyButton } from "./port/sample-button.tsx";
import { shownPage$ } from "./shown-page.ts";

const MAX_SIDES_OFFERED = 6;

/** Every way to begin a company. */
export function Founding({ screen }: Pick<CompanyPageProps, "screen">): ReactElement {
  const controls = useControls();
  const scene = openScene(screen);
  const party = new Set(partyOf(scene));
  const hasParty = (units: readonly Unit[]): boolean => units.some((unit) => party.has(unit));
  // A battle holds one company, so one that has it already founds no other.
  const sides = scene.battle.company
    ? []
    : [...groupBy(unitsToJoin(scene), ({ side }) => side ?? "")].sort(
        ([, a], [, b]) => Number(hasParty(b)) - Number(hasParty(a)),
      );
  const found = async (founding: Promise<void>, page: string): Promise<void> => {
    await founding;
    if (["companies", "party"].includes(shownPage$.value)) shownPage$.next(page);
  };
  return (
    <div className="buttons founding">
      <SampleCompanyButton className="primary" />
      {sides.slice(0, MAX_SIDES_OFFERED).map(([side, units]) =>
        side ? (
          <Button
            key={side}
            icon={Flag}
            tip={`From the open battle: ${unitsInWords(units)}`}
            onClick={() => void found(foundFromBattle(controls, scene, units), "fleet")}
          >
            Found it from {capitalised(side)}
          </Button>
        ) : null,
      )}
      <Button
        icon={Plus}
        onClick={() => void companyStore.create(newCompany("New company")).then(() => shownPage$.next("party"))}
      >
        Found a new company
      </Button>
      <FileButton label="Open a company's file" onPick={(file) => controls.openFile(file)} />
    </div>
  );
}
