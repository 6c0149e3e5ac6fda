import { writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { companyFromReady } from "../../tests/helpers/ready-companies.ts";

/** Each as its file. None of them was used to set the tuner's figures. */
export const COMPANY_FILES = {
  "A longship with three heroes": writeCompanyFile(companyFromReady("over-the-rail")),
  "Three river craft": writeCompanyFile(companyFromReady("the-boom")),
  "Four heroes on foot": writeCompanyFile(companyFromReady("the-deep", ({ aboard }) => !!aboard)),
  "Two skimmers": writeCompanyFile(companyFromReady("the-glass-run")),
};
