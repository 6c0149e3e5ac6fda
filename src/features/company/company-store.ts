import { auditTime, BehaviorSubject, fromEvent, merge } from "rxjs";
import { readPreference, writePreference } from "../../browser/preferences.ts";
import { newId } from "../../browser/random-id.ts";
import type { Company, CompanyChange } from "../../company/company.ts";
import { withRouteForFleet } from "../../company/voyage/chart-edits.ts";
import { checkChange, checkCompany } from "../../formats/company/check-company.ts";
import { type CompanyHistory, stepped, withStep } from "../../formats/company/company-history.ts";
import { FileError } from "../../formats/file-error.ts";
import { JOURNAL_ID, type JournalHead, withPlace } from "../../formats/journal/journal.ts";
import { createTaskQueue } from "../../formats/journal/task-queue.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { emptyBin, restoreFromBin } from "../../storage/bin.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { StoredCompany } from "../../storage/stored-company.ts";
import { withSuffix } from "../library/battle-copy.ts";
import { COMPANY_RULES } from "./company-rules.ts";
import { exportCompany } from "./export-company.ts";
import { moveKeptVehicles } from "./kept-vehicles.ts";

const MAX_LABEL_LENGTH = 200;
const RETRY_MS = 5000;

const CHANGED_ELSEWHERE = "The company has been changed in another tab or browser, and is now as it was left there.";
const KEPT_AS_COPY = "The company was changed elsewhere while this page could not save it, so this is now a copy.";
const BOTH_KEPT = "The company was also changed in another browser. Both are kept, and the other is under Companies.";
const RESCUED = "The company that you left could not be saved, so it has been downloaded as a file.";

export interface CompanyState {
  /** False until the storage has first been read. */
  readonly loaded: boolean;
  /** The current one. */
  readonly company: Company | null;
  /** The newest first. */
  readonly companies: readonly JournalHead[];
  readonly binned: readonly JournalHead[];
  /** What Undo would take back and Redo would do again. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** Every change has been stored. */
  readonly saved: boolean;
  readonly notice: { readonly text: string; readonly welcome?: boolean } | null;
}

function labelOf(before: Company, after: Company): string {
  return (after.journal[before.journal.length]?.text ?? "An edit").slice(0, MAX_LABEL_LENGTH);
}

/** The GM's companies, of which one is current. Its tasks run one at a time, each on what is stored at that moment. */
export class CompanyStore {
  readonly state$ = new BehaviorSubject<CompanyState>({
    loaded: false,
    company: null,
    companies: [],
    binned: [],
    undo: null,
    redo: null,
    saved: true,
    notice: null,
  });
  private readonly journals = JOURNALS.companies;
  private readonly enqueue = createTaskQueue();
  private stored: StoredCompany | null = null;
  /** The notice of a failed save, which goes when one succeeds. */
  private saveFailure: CompanyState["notice"] = null;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("beforeunload", (event) => this.stored?.isSaved === false && event.preventDefault());
    merge(this.journals.changed$, fromEvent(window, "focus"))
      .pipe(auditTime(0))
      .subscribe(() => void this.current());
    merge(JOURNALS.designs.changed$, fromEvent(window, "focus"))
      .pipe(auditTime(0))
      .subscribe(() => this.takeInKeptVehicles());
    this.takeInKeptVehicles();
  }

  /** The current company as it is stored now, if there is one. */
  async current(): Promise<Company | null> {
    await this.attempt("Your company could not be read.", () => this.catchUp());
    return this.state$.value.company;
  }

  /** Any company that is not in the bin, without making it current. Throws if it cannot be read. */
  async read(id: string): Promise<Company | null> {
    const current = await this.current();
    return current?.id === id
      ? current
      : ((await StoredCompany.load(this.journals, id, BOOKS))?.history.company ?? null);
  }

  /** Makes a company current. */
  open(id: string): Promise<void> {
    return this.attempt("It was not opened.", async () => {
      if (id !== this.stored?.id) await this.switchTo(await StoredCompany.load(this.journals, id, BOOKS));
    });
  }

  /** Stores a company and makes it current. It is given another id if its own is taken. */
  create(company: Company): Promise<void> {
    return this.attempt("It was not founded.", async () => {
      checkCompany(company, BOOKS);
      const isFree = JOURNAL_ID.test(company.id) && !(await this.journals.head(company.id).catch(() => undefined));
      await this.switchTo(StoredCompany.found(this.journals, isFree ? company : { ...company, id: newId() }));
      await this.saveOrCopy();
    });
  }

  /**
   * Makes one change to the current company, as one step of undo. `make` is run again if another tab writes first.
   * A change that cannot be stored is kept in memory and tried again, while `saved` is false.
   */
  change(make: (company: Company) => CompanyChange, label?: string): Promise<Refusal | null> {
    return this.advance((history) => {
      const made = make(history.company);
      if (isRefusal(made)) return made;
      const changed = withRouteForFleet(history.company, made, COMPANY_RULES);
      try {
        // What could not be loaded again must never be saved.
        checkChange(history.company, changed, BOOKS);
      } catch (error) {
        if (error instanceof FileError)
          return refuse(`That would leave a company that cannot be saved. ${error.message}`);
        throw error;
      }
      return withStep(history, changed, label ?? labelOf(history.company, changed));
    });
  }

  /** Undoes or redoes one step. */
  async step(by: -1 | 1): Promise<void> {
    const seen = this.stored;
    // A step that another tab has just made is not the one that the GM means.
    const refusal = await this.advance((history) =>
      this.stored === seen ? stepped(history, by) : refuse(CHANGED_ELSEWHERE),
    );
    if (refusal) this.tell(refusal.refused, true);
  }

  remove(id: string): Promise<void> {
    return this.attempt("It was not deleted.", async () => {
      if (id === this.stored?.id) await this.switchTo(null);
      await this.journals.appendToEach([[id, (head) => head && withPlace(head, "bin")]]);
      this.tell("The company is in the bin, from which you can restore it.", true);
      await this.catchUp();
    });
  }

  async restore(id: string): Promise<void> {
    await this.attempt("It was not restored.", () => restoreFromBin("companies", id).then(() => this.tell(null)));
    await this.open(id);
  }

  emptyBin(): Promise<void> {
    return this.attempt("The bin was not emptied.", () => emptyBin("companies").then(() => this.catchUp()));
  }

  tell(text: string | null, welcome?: boolean): void {
    this.publish({ notice: text === null ? null : { text, welcome } });
  }

  private takeInKeptVehicles(): void {
    void this.attempt("Your company could not be read.", async () => {
      const news = await moveKeptVehicles(BOOKS).finally(() => this.catchUp());
      if (news) this.tell(news, true);
    });
  }

  private advance(next: (history: CompanyHistory) => CompanyHistory | Refusal): Promise<Refusal | null> {
    const meant = this.stored?.id;
    return this.enqueue(async () => {
      for (;;) {
        // Storage that cannot be read must not stop play. The save then says what is wrong.
        await this.catchUp().catch(() => undefined);
        const { stored } = this;
        if (!stored || (meant ?? stored.id) !== stored.id) return refuse("That company is no longer open.");
        const [history, wasSaved] = [next(stored.history), stored.isSaved];
        if (isRefusal(history)) return history;
        if (history === stored.history) return null;
        stored.advanceTo(history);
        if (!wasSaved) await this.saveOrCopy();
        else if (!(await this.save(stored))) {
          this.stored = await StoredCompany.load(this.journals, stored.id, BOOKS);
          continue;
        }
        this.publish({});
        return null;
      }
    });
  }

  /** It is false only if something else has written first. */
  private async save(stored: StoredCompany): Promise<boolean> {
    clearTimeout(this.retry);
    try {
      const isFirst = await stored.save();
      if (this.saveFailure && this.state$.value.notice === this.saveFailure) this.tell(null);
      this.saveFailure = null;
      return isFirst;
    } catch (error) {
      const text = `The company is not being saved. ${describeStorageError(error)} Export it to be safe.`;
      if (!this.saveFailure) this.publish({ notice: (this.saveFailure = { text }) });
      this.retry = setTimeout(() => void this.current(), RETRY_MS);
      return true;
    }
  }

  /** Changes that have waited in memory cannot be made again on what another tab has stored, so both are kept. */
  private async saveOrCopy(): Promise<void> {
    if (!this.stored || (await this.save(this.stored))) return;
    const { company } = this.stored.history;
    this.stored = StoredCompany.found(this.journals, {
      ...company,
      id: newId(),
      name: withSuffix(company.name, " (copy)"),
    });
    writePreference("companyId", this.stored.id);
    this.tell(KEPT_AS_COPY);
    await this.save(this.stored);
  }

  private async switchTo(stored: StoredCompany | null): Promise<void> {
    await this.saveOrCopy();
    if (this.stored?.isSaved === false) {
      await exportCompany(this.stored.history.company);
      this.tell(RESCUED);
    }
    this.stored = stored;
    if (stored) writePreference("companyId", stored.id);
  }

  /** Stores what has waited, and takes in what has been stored from elsewhere. */
  private async catchUp(): Promise<void> {
    if (this.stored?.isSaved === false) await this.saveOrCopy();
    const heads = await this.journals.heads();
    const companies = heads.filter(({ place }) => place === "kept");
    this.publish({ companies, binned: heads.filter(({ place }) => place === "bin") });
    const { stored } = this;
    const endingAsOurs = stored ? companies.filter((head) => stored.endsAt(head)) : [];
    if (stored && (!stored.isSaved || endingAsOurs.some(({ id }) => id === stored.id))) return;
    // The data folder's copy has diverged, and this one has been moved to another id to make way for it.
    const [moved] = endingAsOurs;
    if (moved) this.tell(BOTH_KEPT);
    const wanted =
      moved ?? companies.find(({ id }) => id === (stored?.id ?? readPreference("companyId"))) ?? companies[0];
    let loaded = null;
    try {
      if (wanted) loaded = await StoredCompany.load(this.journals, wanted.id, BOOKS);
    } finally {
      this.stored = loaded;
    }
    if (moved) writePreference("companyId", moved.id);
  }

  private attempt(failure: string, act: () => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      await act().catch((error: unknown) => this.saveFailure ?? this.tell(`${failure} ${describeReadError(error)}`));
      this.publish({ loaded: true });
    });
  }

  private publish(changes: Partial<CompanyState>): void {
    const { company = null, steps = [], cursor = 0 } = this.stored?.history ?? {};
    const [undo, redo] = [steps[cursor - 1]?.label ?? null, steps[cursor]?.label ?? null];
    this.state$.next({ ...this.state$.value, ...changes, company, undo, redo, saved: this.stored?.isSaved ?? true });
  }
}

export const companyStore = new CompanyStore();
