import { combineLatest, distinctUntilChanged, map } from "rxjs";
import { spendOwnHitDie } from "../../../company/port/rests.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { publicCompany } from "../../../view/players/public-company.ts";
import { COMPANY_RULES } from "../../company/company-rules.ts";
import { companyStore } from "../../company/company-store.ts";
import type { HitDieMessage } from "../protocol/messages.ts";
import type { Broadcaster } from "./broadcaster.ts";

/** Keeps the players' screens up to date with the GM's current company. */
export function shareCompany({ pageState$ }: AppContext, broadcaster: Broadcaster): void {
  const company$ = companyStore.state$.pipe(
    map(({ company }) => company),
    distinctUntilChanged(),
    map((company) => company && publicCompany(company, COMPANY_RULES)),
  );
  const isOnScreen$ = pageState$.pipe(
    map(({ dialog }) => dialog === "company"),
    distinctUntilChanged(),
  );
  combineLatest([company$, isOnScreen$]).subscribe(([company, isOnScreen]) =>
    broadcaster.shareCompany(company, isOnScreen),
  );
}

/** A refusal needs no answer, since the phone has the same facts and shows the same reason. */
export function spendPlayersHitDie(character: string, request: HitDieMessage): void {
  void companyStore.change((company) => spendOwnHitDie(company, COMPANY_RULES, character, request));
}
