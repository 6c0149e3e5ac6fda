import { CornerUpLeft, CornerUpRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Stance } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { turned } from "../../grid/facing.ts";
import type { UnitView } from "../../view/battle-view.ts";
import { Button } from "../widgets/button.tsx";

/** One press plays the turns of the whole squadron, which fires at whatever bears. */
export function SquadronOrders({ unit: { squadron, facing } }: { readonly unit: UnitView }): ReactElement {
  const controls = useControls();
  const order = (label: ReactNode, stance: Stance, name?: string): ReactElement => (
    <Button
      aria-label={name}
      // The second half of a double click would give it to the next squadron too.
      onClick={({ detail }) => detail !== 2 && controls.startAiTask({ kind: "squadron", stance })}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && void controls.previewSquadronOrder(stance)}
      onPointerLeave={() => void controls.previewSquadronOrder(null)}
      onFocus={() => void controls.previewSquadronOrder(stance)}
      onBlur={() => void controls.previewSquadronOrder(null)}
    >
      {label}
    </Button>
  );
  return (
    <div className="segments squadron" role="group" aria-label="Squadron's order">
      <b className="name">{squadron}</b>
      {order("Line ahead", { kind: "line-ahead" })}
      {order("Line abreast", { kind: "line-abreast" })}
      {order(
        <>
          <CornerUpLeft aria-hidden /> Port
        </>,
        { kind: "hold", heading: turned(facing, "port") },
        "Turn together to port",
      )}
      {order("Hold", { kind: "hold" })}
      {order(
        <>
          <CornerUpRight aria-hidden /> Starboard
        </>,
        { kind: "hold", heading: turned(facing, "starboard") },
        "Turn together to starboard",
      )}
      {order("Engage", { kind: "engage" })}
      <Button onClick={() => controls.take({ picking: { kind: "engage" }, selected: null })}>Target…</Button>
    </div>
  );
}
