import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { newId } from "../../browser/random-id.ts";
import { type Company, emptyCompany } from "../../company/company.ts";
import { note } from "../../company/journal.ts";
import { useControls } from "../../controls/controls.ts";
import { randomSeed } from "../../storage/read-battle.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { FileButton } from "../../ui/widgets/file-button.tsx";
import type { CompanyPageProps } from "./company-page.ts";
import { companyStore } from "./company-store.ts";
import { shownPage$ } from "./shown-page.ts";

function newCompany(name: string): Company {
  return note(emptyCompany({ id: newId(), name }, randomSeed()), { kind: "roster", text: "The company is founded." });
}

async function found(company: Company): Promise<void> {
  await companyStore.create(company);
  if (shownPage$.value === "companies" || company.units.length === 0) shownPage$.next("party");
}

/** Every way to begin a company. */
export function Founding(_: Pick<CompanyPageProps, "screen" | "inBattle">): ReactElement {
  const controls = useControls();
  return (
    <div className="buttons founding">
      <Button icon={Plus} onClick={() => void found(newCompany("New company"))}>
        Found a new company
      </Button>
      <FileButton label="Open a company's file" onPick={(file) => controls.openFile(file)} />
    </div>
  );
}
