import type { Company } from "../company/company.ts";
import { type CompanyHistory, historyFrom } from "../formats/company/company-history.ts";
import { companySave, firstCompanySave, historyInLines } from "../formats/company/company-journal.ts";
import { createLine, type UnwrittenLine } from "../formats/journal/journal.ts";
import type { Books } from "../rules/rulebook.ts";
import type { JournalEnd, Journals } from "./journals.ts";

export type CompanyJournals = Pick<Journals, "read" | "merge" | "appendAfter">;

/** One company in this page's memory, and how far it has been written to its journal. */
export class StoredCompany {
  history: CompanyHistory;
  private readonly journals: CompanyJournals;
  /** The stamp of the last line that this page knows of, or `null` until the journal is begun. */
  private stamp: string | null;
  private readonly unwritten: UnwrittenLine[] = [];

  private constructor(journals: CompanyJournals, history: CompanyHistory, stamp: string | null) {
    this.journals = journals;
    this.history = history;
    this.stamp = stamp;
  }

  /** It is stored at the first `save`. */
  static found(journals: CompanyJournals, company: Company): StoredCompany {
    const stored = new StoredCompany(journals, historyFrom(company), null);
    stored.unwritten.push(firstCompanySave(company));
    return stored;
  }

  /** It is `null` if the company has been deleted. Throws if it cannot be read. */
  static async load(journals: CompanyJournals, id: string, books: Books): Promise<StoredCompany | null> {
    const lines = await journals.read(id);
    const last = lines.at(-1);
    if (last?.place !== "kept") return null;
    const history = historyInLines(lines, books);
    // A copy that has diverged is kept under another id, and must not be taken for its original.
    return new StoredCompany(journals, { ...history, company: { ...history.company, id } }, last.stamp);
  }

  get id(): string {
    return this.history.company.id;
  }

  get isSaved(): boolean {
    return this.unwritten.length === 0;
  }

  /** Whether a journal ends just where this page left its own. */
  endsAt({ stamp }: JournalEnd): boolean {
    return stamp === this.stamp;
  }

  /** Takes the history after one change, undo or redo. */
  advanceTo(history: CompanyHistory): void {
    this.unwritten.push(companySave(this.history, history));
    this.history = history;
  }

  /** Writes what is new, unless something else has written first, and says whether it did. If it throws, nothing is lost. */
  async save(): Promise<boolean> {
    const { journals, id, unwritten } = this;
    for (let [next] = unwritten; next; [next] = unwritten) {
      const stamp = this.stamp
        ? (await journals.appendAfter({ id, stamp: this.stamp }, next))?.stamp
        : await this.begin(next);
      if (!stamp) return false;
      this.stamp = stamp;
      unwritten.shift();
    }
    return true;
  }

  private async begin(first: UnwrittenLine): Promise<string | undefined> {
    const line = createLine(this.id, Date.now(), first);
    return (await this.journals.merge(this.id, [line])) === "diverged" ? undefined : line.stamp;
  }
}
