import type { Company } from "../../company/company.ts";
import { pictureIdsOf } from "../../formats/company/check-company.ts";
import { writeCompanyFile } from "../../formats/company/company-file.ts";
import { downloadWithPictures } from "../../storage/files-with-pictures/files-with-pictures.ts";

/** Gives a warning if any picture had to be left out. */
export function exportCompany(company: Company): Promise<string | null> {
  return downloadWithPictures(`${company.name}.company.json`, writeCompanyFile(company), pictureIdsOf(company));
}
