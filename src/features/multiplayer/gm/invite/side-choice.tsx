import type { ReactElement } from "react";
import { useControls } from "../../../../controls/controls.ts";
import { capitalised } from "../../../../rules/words.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Emblem } from "../../../../ui/widgets/unit-graphics.tsx";
import type { SharingProps } from "../sharing-state.ts";

/** Which sides are the players'. They can take no character or station until they have one. */
export function SideChoice({ screen: { battle } }: Pick<SharingProps, "screen">): ReactElement {
  const controls = useControls();
  const { players } = battle.secrets;
  const choose = (sides: string[]): void => controls.give({ do: "secrets", secrets: { players: sides } });
  return (
    <div className="segments quiet" role="group" aria-label="The players' side">
      <span>The players are</span>
      {[...battle.liveries].map(([side, livery]) => {
        const theirs = players.includes(side);
        return (
          <Button
            key={side}
            aria-pressed={theirs}
            onClick={() => choose(theirs ? players.filter((each) => each !== side) : [...players, side])}
          >
            <Emblem livery={livery} /> {capitalised(side)}
          </Button>
        );
      })}
      {battle.liveries.size === 0 && <span className="muted">on no side, until there are ships.</span>}
    </div>
  );
}
