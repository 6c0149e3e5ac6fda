import { Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { BinList, DATE_AND_TIME } from "../../ui/widgets/bin-list.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { type CompanyState, companyStore } from "./company-store.ts";

/** The companies that are not current, and the bin. */
export function CompanyList({ state: { company, companies, binned } }: { readonly state: CompanyState }): ReactElement {
  const others = companies.filter(({ id }) => id !== company?.id);
  return (
    <>
      {others.length > 0 && (
        <section>
          <h3>Your other companies</h3>
          <ul className="company-list tips-left">
            {others.map(({ id, name, standing, at }) => (
              <li key={id}>
                <b className="name">{name}</b>
                <small>
                  {standing} · {DATE_AND_TIME.format(at)}
                </small>
                <Button aria-label={`Open ${name}`} onClick={() => void companyStore.open(id)}>
                  Open
                </Button>
                <Button icon={Trash2} tip={`Put ${name} in the bin`} onClick={() => void companyStore.remove(id)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {binned.length > 0 && (
        <section>
          <h3>Bin</h3>
          <BinList
            items={binned}
            onRestore={(id) => void companyStore.restore(id)}
            onEmpty={() => void companyStore.emptyBin()}
          />
        </section>
      )}
    </>
  );
}
