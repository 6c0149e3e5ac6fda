import type { Company, CompanyChange } from "../../company/company.ts";
import type { DiceSource } from "../../dice/roller.ts";
import type { Refusal } from "../../rules/refusal.ts";
import type { Screen } from "../../view/screen.ts";

/** It is run again with one more answer whenever it throws `MissingRoll`. Pass `dice` to all that rolls. */
export type ChangeMaker = (company: Company, dice: DiceSource) => CompanyChange;

/** What the company's screen hands to each of its pages, and to each button in its header. */
export interface CompanyPageProps {
  readonly company: Company;
  /** The battle behind it. */
  readonly screen: Screen;
  readonly inBattle: boolean;
  /** Makes one step of undo, which is named for its first entry in the journal unless `label` is given. It shows any refusal. */
  change(this: void, make: ChangeMaker, label?: string): Promise<Refusal | null>;
  turnTo(this: void, page: string): void;
}
