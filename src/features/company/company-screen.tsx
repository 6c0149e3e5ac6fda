import { CalendarDays, Coins, Pencil } from "lucide-react";
import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { coinsInWords } from "../../company/journal.ts";
import { useControls } from "../../controls/controls.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { NoticeBar } from "../../ui/widgets/notice-bar.tsx";
import type { Screen } from "../../view/screen.ts";
import type { CompanyPageProps } from "./company-page.ts";
import { type CompanyState, companyStore } from "./company-store.ts";
import "./company.css";
import { NoCompany } from "./no-company.tsx";
import { HEADER_BUTTONS, PAGES } from "./pages.ts";
import { shownPage$ } from "./shown-page.ts";
import { TableButtons } from "./table-buttons.tsx";
import { UndoButtons } from "./undo-buttons.tsx";
import { useChange } from "./use-change.tsx";

const NextStepButtons = lazy(() => import("./next-step-buttons.tsx"));

function turnTo(page: string): void {
  if (companyStore.state$.value.notice?.welcome) companyStore.tell(null);
  shownPage$.next(page);
}

/** It listens on the window, since the focus is lost whenever the control that had it is removed. */
function stepOnKey(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const key = event.key.toLowerCase();
  const isTyping = target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
  const isCovered = document.querySelector("dialog[open]:not(.company, .undoes-company)");
  if (!(ctrlKey || metaKey) || !["z", "y"].includes(key) || isTyping || isCovered) return;
  event.preventDefault();
  void companyStore.step(key === "y" || shiftKey ? 1 : -1);
}

function HeaderTools({ state, ...page }: CompanyPageProps & { readonly state: CompanyState }): ReactElement {
  const { day, purse } = page.company;
  return (
    <>
      <div className="company-standing quiet tips-below">
        <Button icon={Pencil} tip="Rename or export it" onClick={() => turnTo("companies")} />
        <Button icon={CalendarDays} tip="Open the journal" onClick={() => turnTo("journal")}>
          Day {day.toLocaleString("en")}
        </Button>
        <Button icon={Coins} className={purse < 0 ? "danger" : ""} tip="Open the purse" onClick={() => turnTo("purse")}>
          {coinsInWords(purse)}
        </Button>
        {!state.saved && <b className="danger">Not saved</b>}
      </div>
      <div className="buttons company-steps tips-below">
        <TableButtons realDice={page.screen.realDice} />
        <UndoButtons />
        <Suspense>
          {HEADER_BUTTONS.map((HeaderButton, place) => (
            <HeaderButton key={place} {...page} />
          ))}
        </Suspense>
      </div>
    </>
  );
}

function Pages({ state, ...page }: CompanyPageProps & { readonly state: CompanyState }): ReactElement {
  const wanted = useLatest(shownPage$);
  const shown = PAGES.find(({ id }) => id === wanted) ?? PAGES[0];
  return (
    <div className="company-body" data-saved={state.saved}>
      <nav className="company-nav quiet" aria-label="Pages">
        {PAGES.map(({ id, title, icon }) => (
          <Button
            key={id}
            icon={icon}
            data-page={id}
            data-first={id === shown?.id || undefined}
            aria-pressed={id === shown?.id}
            onClick={() => turnTo(id)}
          >
            {title}
          </Button>
        ))}
      </nav>
      {shown && (
        <section
          key={`${page.company.id} ${shown.id}`}
          className={`company-page ${shown.bare ? "bare" : ""}`}
          aria-label={shown.title}
        >
          <Suspense>
            <shown.Page {...page} />
          </Suspense>
        </section>
      )}
      <div className="company-foot">
        <p className="company-latest name" role="status">
          {state.redo === null ? state.undo : `Undone: ${state.redo}`}
        </p>
        <Suspense>
          <NextStepButtons {...page} shown={shown?.id} />
        </Suspense>
      </div>
    </div>
  );
}

interface CompanyScreenProps {
  readonly screen: Screen;
  readonly inBattle: boolean;
  /** The page's own, which this screen would cover. */
  readonly notice: ReactElement | null;
}

export default function CompanyScreen({ screen, inBattle, notice }: CompanyScreenProps): ReactElement {
  const controls = useControls();
  const state = useLatest(companyStore.state$);
  const { change, rollDialog } = useChange(screen.realDice);
  useEffect(() => {
    void companyStore.current();
    addEventListener("keydown", stepOnKey);
    return () => removeEventListener("keydown", stepOnKey);
  }, []);
  const { company, loaded } = state;
  const page = company && { company, screen, inBattle, change, turnTo, state };
  return (
    <>
      <Dialog
        ignoresOutsideClicks
        className="company"
        title={company?.name ?? "Your company"}
        onClose={() => controls.showDialog(inBattle ? null : "gallery")}
        tools={page && <HeaderTools {...page} />}
      >
        <div className="company-notices">
          {notice}
          {state.notice && (
            <NoticeBar
              notice={state.notice.text}
              welcome={state.notice.welcome}
              onDismiss={() => companyStore.tell(null)}
            />
          )}
        </div>
        {page ? <Pages {...page} /> : loaded && <NoCompany screen={screen} state={state} />}
      </Dialog>
      {rollDialog}
    </>
  );
}
