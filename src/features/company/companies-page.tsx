import { Copy, Download, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { newId } from "../../browser/random-id.ts";
import { rename } from "../../company/edits.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import { withSuffix } from "../library/battle-copy.ts";
import { CompanyList } from "./company-list.tsx";
import type { CompanyPageProps } from "./company-page.ts";
import { companyStore } from "./company-store.ts";
import { exportCompany } from "./export-company.ts";
import { Founding } from "./founding.tsx";

/** A name that has just been typed may still be on its way to the store. */
async function exportCurrent(): Promise<void> {
  const company = await companyStore.current();
  const warning = company && (await exportCompany(company));
  if (warning) companyStore.tell(warning);
}

async function copyCurrent(): Promise<void> {
  const company = await companyStore.current();
  if (company) await companyStore.create({ ...company, id: newId(), name: withSuffix(company.name, " (copy)") });
}

export default function CompaniesPage({ company, screen, change }: CompanyPageProps): ReactElement {
  const state = useLatest(companyStore.state$);
  return (
    <div className="companies">
      <section className="company-card">
        <h3>This company</h3>
        <div className="buttons">
          <TraitField
            trait={{ key: "name", label: "Name", kind: "text" }}
            value={company.name}
            onChange={(name) => void change((now) => rename(now, String(name)))}
          />
          <Button icon={Download} tip="As one file, with its pictures" onClick={() => void exportCurrent()}>
            Export
          </Button>
          <Button icon={Copy} onClick={() => void copyCurrent()}>
            Make a copy
          </Button>
          <Button icon={Trash2} onClick={() => void companyStore.remove(company.id)}>
            Put it in the bin
          </Button>
        </div>
      </section>
      <Founding screen={screen} />
      <CompanyList state={state} />
    </div>
  );
}
