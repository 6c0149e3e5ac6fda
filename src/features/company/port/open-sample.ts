import { newId } from "../../../browser/random-id.ts";
import { loadFullBooks } from "../../../rulebooks/load-books.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";
import { SAMPLE_NAME, sampleCompany } from "./sample-company.ts";

/** Makes the sample company the current one. One that has been played already is taken up where it was left. */
export async function openSampleCompany(): Promise<void> {
  await companyStore.current();
  const played = companyStore.state$.value.companies.find(({ name }) => name === SAMPLE_NAME);
  if (played) return companyStore.open(played.id);
  await companyStore.create(sampleCompany(newId(), { ...COMPANY_RULES, books: await loadFullBooks() }));
}
