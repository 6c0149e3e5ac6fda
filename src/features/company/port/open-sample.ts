import { newId } from "../../../browser/random-id.ts";
import { createTaskQueue } from "../../../formats/journal/task-queue.ts";
import { loadFullBooks } from "../../../rulebooks/load-books.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";
import { SAMPLE_NAME, sampleCompany } from "./sample-company.ts";

const enqueue = createTaskQueue();

async function openOrFound(): Promise<void> {
  await companyStore.current();
  const played = companyStore.state$.value.companies.find(({ name }) => name === SAMPLE_NAME);
  if (played) return companyStore.open(played.id);
  await companyStore.create(sampleCompany(newId(), { ...COMPANY_RULES, books: await loadFullBooks() }));
}

/** Makes the sample company current, as it was left if it has been played. A second press while it loads makes no second one. */
export function openSampleCompany(): Promise<void> {
  return enqueue(openOrFound);
}
