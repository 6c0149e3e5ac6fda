import { CornerUpLeft, CornerUpRight } from "lucide-react";
import { type ReactElement, type ReactNode, useRef } from "react";
import type { Stance } from "../../battle/unit.ts";
import { isTouch } from "../../browser/last-input.ts";
import { useControls } from "../../controls/controls.ts";
import { turned } from "../../grid/facing.ts";
import type { UnitView } from "../../view/battle-view.ts";
import { Button } from "../widgets/button.tsx";

/** One press plays the turns of the whole squadron, which fires at whatever bears. */
export function SquadronOrders({ unit }: { readonly unit: UnitView }): ReactElement {
  const { squadron, facing } = unit;
  const controls = useControls();
  /** A finger cannot hover, so its first tap on a button only shows where the order would leave the squadron. */
  const tapped = useRef<{ readonly button: EventTarget; readonly unit: UnitView } | null>(null);
  const press = (button: EventTarget, stance: Stance): void => {
    const isFirstTap = isTouch() && (tapped.current?.button !== button || tapped.current.unit !== unit);
    tapped.current = isFirstTap ? { button, unit } : null;
    if (isFirstTap) void controls.previewSquadronOrder(stance);
    else controls.startAiTask({ kind: "squadron", stance });
  };
  const order = (label: ReactNode, stance: Stance, name?: string): ReactElement => (
    <Button
      aria-label={name}
      onClick={({ currentTarget }) => press(currentTarget, stance)}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && void controls.previewSquadronOrder(stance)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && void controls.previewSquadronOrder(null)}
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
      <Button onClick={() => controls.pickUpTool({ kind: "pickingTarget", stance: "engage" })}>Target…</Button>
    </div>
  );
}
