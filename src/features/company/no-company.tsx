import { type ReactElement, useState } from "react";
import { emptyCompany } from "../../company/company.ts";
import { companyScene } from "../../company/scene.ts";
import { stockVehicle } from "../../rules/shipyard/refit.ts";
import { designsIn } from "../../rules/units/create-unit.ts";
import { ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import { thumbnailLook } from "../../view/panels/palette.ts";
import { CompanyList } from "./company-list.tsx";
import type { CompanyPageProps } from "./company-page.ts";
import { COMPANY_RULES } from "./company-rules.ts";
import type { CompanyState } from "./company-store.ts";
import { Founding } from "./founding.tsx";

function pictureOfShip(): ReactElement | null {
  const scene = companyScene(emptyCompany({ id: "", name: "" }, 0), COMPANY_RULES);
  const design = designsIn(scene.books).find(({ type }) => type === "vehicles/brigantine");
  return design ? <ShipPicture look={thumbnailLook(scene, stockVehicle(scene, design))} /> : null;
}

export function NoCompany({
  state,
  screen,
}: Pick<CompanyPageProps, "screen"> & { readonly state: CompanyState }): ReactElement {
  const [picture] = useState(pictureOfShip);
  return (
    <div className="no-company">
      {picture}
      <h3>One company, from week to week</h3>
      <p>
        A company is all that your players own: their characters, ships, hirelings, cargo and coin. It goes into any
        battle in one click, comes home with its wounds and its loot, and sails on to the next.
      </p>
      <Founding screen={screen} />
      <CompanyList state={state} />
    </div>
  );
}
