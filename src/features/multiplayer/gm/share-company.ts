import { auditTime, combineLatest, distinctUntilChanged, map, merge, type Observable } from "rxjs";
import { spendOwnHitDie } from "../../../company/port/rests.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { publicCompany } from "../../../view/players/public-company.ts";
import { COMPANY_RULES } from "../../company/company-rules.ts";
import { companyStore } from "../../company/company-store.ts";
import { curtain$, isDeviceWaiting$, isVisitingPlayers$ } from "../../company/table-link.ts";
import type { HitDieMessage } from "../protocol/messages.ts";
import type { Broadcaster } from "./broadcaster.ts";
import type { SharingControls, SharingState } from "./sharing-state.ts";

type Session = Pick<SharingControls, "changeSettings"> & { readonly sharing$: Observable<SharingState> };

/** Serves the buttons that the company's screen has for the table. */
function serveTableButtons({ pageState$, controller, controls }: AppContext, session: Session): void {
  const curtain = { lift: (): void => session.changeSettings({ curtain: false }) };
  session.sharing$.subscribe(({ settings, watched, room }) => {
    curtain$.next(settings.curtain && watched ? curtain : null);
    isDeviceWaiting$.next(!!room && room.waiting.length > 0);
  });
  merge(pageState$, isVisitingPlayers$)
    .pipe(auditTime(0))
    .subscribe(() => {
      const { dialog, inBattle } = pageState$.value;
      if (!isVisitingPlayers$.value || dialog === "players" || dialog === "invite") return;
      isVisitingPlayers$.next(false);
      if (!dialog) controls.showDialog(!controller.screen.forPlayers ? "company" : inBattle ? null : "gallery");
    });
}

/** Keeps the players' screens up to date with the GM's current company. */
export function shareCompany(app: AppContext, broadcaster: Broadcaster, session: Session): void {
  const { pageState$ } = app;
  serveTableButtons(app, session);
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
