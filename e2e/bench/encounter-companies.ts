import { sampleCompany } from "../../src/features/company/port/sample-company.ts";
import { writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { RULES } from "../../tests/helpers/company.ts";
import { companyFromReady } from "../../tests/helpers/ready-companies.ts";

/** Each as its file. None but the sample was seen while the tuner's figures were set. */
export const COMPANY_FILES = {
  "The sample company": writeCompanyFile(sampleCompany("5a-1", { ...RULES, books: FULL_BOOKS })),
  "A longship with three heroes": writeCompanyFile(companyFromReady("over-the-rail")),
  "Three river craft": writeCompanyFile(companyFromReady("the-boom")),
  "Four heroes on foot": writeCompanyFile(companyFromReady("the-deep", ({ aboard }) => !!aboard)),
  "Two skimmers": writeCompanyFile(companyFromReady("the-glass-run")),
};
