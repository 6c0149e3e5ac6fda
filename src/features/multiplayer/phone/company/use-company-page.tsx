import { lazy, type ReactElement, Suspense, useState } from "react";
import type { PlayerScreenProps } from "../../player/client-state.ts";
import { isOwnQuestion } from "../../protocol/stations.ts";

const PhoneCompany = lazy(() => import("./company-page.tsx"));

interface CompanyPageToggle {
  /** The page, while it is shown. */
  readonly page: ReactElement | null;
  /** `null` if there is no company. */
  readonly open: (() => void) | null;
}

/** A phone shows the company while the GM does or there is no battle. The player's own choice holds until that changes. */
export function useCompanyPage(props: PlayerScreenProps): CompanyPageToggle {
  const { screen, client } = props;
  const { company, isCompanyOnScreen, inBattle, display, question, seat } = client;
  const hasBattle = inBattle && screen.scene.battle.units.length > 0;
  const [choice, setChoice] = useState({ isOpen: false, during: "" });
  // A new turn closes it too, if it is the player's own.
  const occasion = `${hasBattle} ${isCompanyOnScreen} ${screen.turn?.id}`;
  if (choice.during && choice.during !== occasion) setChoice({ isOpen: false, during: "" });
  if (!company || display) return { page: null, open: null };
  const isWanted = choice.during === occasion ? choice.isOpen : isCompanyOnScreen;
  const isShown = !hasBattle || (isWanted && !isOwnQuestion(question, seat?.station));
  const close = (): void => setChoice({ isOpen: false, during: occasion });
  return {
    page: isShown ? (
      <Suspense>
        <PhoneCompany {...props} company={company} onClose={hasBattle ? close : undefined} />
      </Suspense>
    ) : null,
    open: () => setChoice({ isOpen: true, during: occasion }),
  };
}
