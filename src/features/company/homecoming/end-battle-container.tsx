import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { acceptEnding, takeEndingBack } from "../../../company/battles/accept-ending.ts";
import { proposeEnding } from "../../../company/battles/plan-ending.ts";
import type { Company, CompanyChange } from "../../../company/company.ts";
import { useControls } from "../../../controls/controls.ts";
import { describeReadError } from "../../../storage/read-battle.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import type { Screen } from "../../../view/screen.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";
import { shownPage$ } from "../shown-page.ts";
import { companyAndScene } from "./battle-copies.ts";
import { EndBattleDialog } from "./end-battle-dialog.tsx";

const NO_COMPANY = "The company that fought here has been deleted, or is kept elsewhere. Restore or import it first.";

export default function EndBattleContainer({ screen: { timeline } }: { readonly screen: Screen }): ReactElement | null {
  const controls = useControls();
  const { company: current } = useLatest(companyStore.state$);
  const [found, setFound] = useState<Awaited<ReturnType<typeof companyAndScene>>>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  useEffect(() => {
    let isWanted = true;
    companyAndScene(timeline).then(
      (read) => isWanted && (read ? setFound(read) : setProblem(NO_COMPANY)),
      (error: unknown) => setProblem(`Your company could not be read. ${describeReadError(error)}`),
    );
    return () => void (isWanted = false);
  }, [timeline]);
  const company = current?.id === found?.company.id ? current : found?.company;
  const scene = found?.scene;
  const proposal = useMemo(() => company && scene && proposeEnding(company, COMPANY_RULES, scene), [company, scene]);

  const close = (): void => controls.showDialog(null);
  if (!company || !scene || !proposal)
    return problem ? (
      <Dialog title="End the battle" onClose={close}>
        <p role="alert">{problem}</p>
      </Dialog>
    ) : null;

  /** Says whether the change was made. */
  const change = async (make: (latest: Company) => CompanyChange): Promise<boolean> => {
    if (busy.current) return false;
    busy.current = true;
    await companyStore.open(company.id);
    const refusal = await companyStore.change(make).finally(() => (busy.current = false));
    setProblem(refusal?.refused ?? null);
    return !refusal;
  };
  const goHome = (): void => {
    shownPage$.next("journal");
    controls.showDialog("company");
  };
  return (
    <EndBattleDialog
      key={proposal.stood}
      company={company}
      proposal={proposal}
      problem={problem}
      onAccept={(choices) =>
        void change((latest) => acceptEnding(latest, COMPANY_RULES, scene, choices)).then((done) => done && goHome())
      }
      onDone={() => void companyStore.open(company.id).then(goHome)}
      onTakeBack={() =>
        void change((latest) => takeEndingBack(latest, COMPANY_RULES, proposal.battle, scene.battle.name))
      }
      onClose={close}
    />
  );
}
