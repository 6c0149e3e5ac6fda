import { Keyboard, Theater, Tv } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { preferredRealDice } from "../../controls/order-controls.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { RealDice } from "../../view/screen.ts";
import { curtain$, isDeviceWaiting$, isVisitingPlayers$ } from "./table-link.ts";

/** Those of the battle's tools that the company needs too, since its screen covers them. */
export function TableButtons({ realDice }: { readonly realDice: RealDice }): ReactElement {
  const controls = useControls();
  const curtain = useLatest(curtain$);
  const isDeviceWaiting = useLatest(isDeviceWaiting$);
  const visitPlayers = (): void => {
    controls.showDialog("players");
    isVisitingPlayers$.next(true);
  };
  return (
    <>
      {curtain && (
        <Button
          className="primary"
          icon={Theater}
          tip="The players see nothing. This shows them the company and the open battle"
          onClick={curtain.lift}
        >
          Lift the curtain
        </Button>
      )}
      <Button
        className={isDeviceWaiting ? "primary" : ""}
        icon={Tv}
        tip="Players: the TV and phones"
        onClick={visitPlayers}
      >
        {isDeviceWaiting ? "Someone is waiting" : undefined}
      </Button>
      <Button
        icon={Keyboard}
        tip="Real dice"
        aria-pressed={!!realDice}
        onClick={() => controls.setRealDice(!realDice && preferredRealDice())}
      />
    </>
  );
}
