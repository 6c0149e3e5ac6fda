import type { CompanyRules } from "../../company/scene.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { SHIPYARDS } from "../../rulebooks/shipyard-registry.ts";

export const COMPANY_RULES: CompanyRules = { books: BOOKS, yards: SHIPYARDS };
