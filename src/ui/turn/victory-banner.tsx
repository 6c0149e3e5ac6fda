import type { ReactElement, ReactNode } from "react";
import { outcomeHeadline } from "../../rules/turns/victory.ts";
import type { BattleView } from "../../view/battle-view.ts";
import { Emblem, sideColour } from "../widgets/unit-graphics.tsx";

export function VictoryBanner({
  battle,
  children,
}: {
  readonly battle: BattleView;
  readonly children?: ReactNode;
}): ReactElement | null {
  if (!battle.outcome) return null;
  const livery = battle.liveries.get(battle.outcome.winner ?? "");
  return (
    <section className="victory panel" aria-label="The battle is over" style={sideColour(livery)}>
      <Emblem livery={livery} />
      <h2>{outcomeHeadline(battle.outcome)}</h2>
      <p>
        {battle.outcome.reason} <span className="muted">Round {battle.outcome.round}.</span>
      </p>
      {children}
    </section>
  );
}
