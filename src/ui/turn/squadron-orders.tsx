import { CornerUpLeft, CornerUpRight } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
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
  // A finger cannot hover, so its first tap on an order only shows where that would leave the squadron.
  const [tapped, setTapped] = useState<{ readonly name: string; readonly unit: UnitView } | null>(null);
  const awaited = tapped?.unit === unit ? tapped.name : null;
  const press = (name: string, stance: Stance): void => {
    if (!isTouch() || awaited === name) return controls.startAiTask({ kind: "squadron", stance });
    setTapped({ name, unit });
    void controls.previewSquadronOrder(stance);
  };
  const order = (name: string, stance: Stance, label: ReactNode = name): ReactElement => (
    <Button
      aria-label={name}
      aria-pressed={awaited === name || undefined}
      onClick={() => press(name, stance)}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && void controls.previewSquadronOrder(stance)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && void controls.previewSquadronOrder(null)}
      onFocus={() => void controls.previewSquadronOrder(stance)}
      onBlur={() => isTouch() || void controls.previewSquadronOrder(null)}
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
        "Turn together to port",
        { kind: "hold", heading: turned(facing, "port") },
        <>
          <CornerUpLeft aria-hidden /> Port
        </>,
      )}
      {order("Hold", { kind: "hold" })}
      {order(
        "Turn together to starboard",
        { kind: "hold", heading: turned(facing, "starboard") },
        <>
          <CornerUpRight aria-hidden /> Starboard
        </>,
      )}
      {order("Engage", { kind: "engage" })}
      <Button onClick={() => controls.pickUpTool({ kind: "pickingTarget", stance: "engage" })}>Target…</Button>
      {awaited && <b role="status">Tap again to confirm</b>}
    </div>
  );
}
