import { Check, ChevronsDown, ChevronsUp, CornerUpLeft, CornerUpRight, Minus, Plus, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useOrderControls } from "../../controls/controls.ts";
import type { Preview } from "../../view/orders/preview.ts";
import type { Proposal } from "../../view/screen.ts";
import { Button } from "../widgets/button.tsx";

const NUDGES = [
  ["slower", "Slower", "↓", Minus],
  ["faster", "Faster", "↑", Plus],
  ["port", "Turn to port", "←", CornerUpLeft],
  ["starboard", "Turn to starboard", "→", CornerUpRight],
  ["sooner", "Turn sooner", "[", ChevronsDown],
  ["later", "Turn later", "]", ChevronsUp],
] as const;

interface OrderPreviewProps {
  readonly preview: Preview;
  /** Left out on a screen that only watches. */
  readonly proposal?: Proposal | null;
  readonly creature?: boolean;
  readonly children?: ReactNode;
}

function confirmLabel({ preview, proposal, creature }: OrderPreviewProps): string {
  if (proposal?.order.do === "end") return "End turn";
  if (preview.order.do === "fire" || preview.kind === "shot") return creature ? "Attack" : "Fire";
  return preview.kind === "deed" ? "Do it" : "Move";
}

export function Remarks({ remarks }: Pick<Preview, "remarks">): ReactElement | null {
  return remarks.length === 0 ? null : (
    <ul>
      {remarks.map(({ tone, text, details = [] }, index) => (
        <li key={index} className={tone}>
          {text}
          {details.map((detail) => (
            <small key={detail}>{detail}</small>
          ))}
        </li>
      ))}
    </ul>
  );
}

/** What an order would do, with buttons to adjust it and give it if it is waiting to be confirmed. */
export function OrderPreview(props: OrderPreviewProps): ReactElement {
  const controls = useOrderControls();
  const { preview, proposal } = props;
  const moving = preview.order.do !== "fire" && preview.order.do !== "use" && preview.kind !== "deed";
  return (
    <div className={`forecast panel ${preview.kind} ${proposal?.held ? "held" : ""} ${moving ? "moving" : ""}`}>
      <h3>{preview.title}</h3>
      <Remarks remarks={preview.remarks} />
      {props.children}
      {proposal?.held && (
        <div className="buttons">
          {moving &&
            preview.order.do !== "walk" &&
            proposal.order.do !== "end" &&
            proposal.order.do !== "hard-over" &&
            NUDGES.map(([nudge, tip, hotkey, icon]) => (
              <Button
                key={nudge}
                repeatable
                icon={icon}
                tip={tip}
                hotkey={hotkey}
                onClick={() => controls.nudge(nudge)}
              />
            ))}
          <Button icon={X} tip="Back out" hotkey="Esc" onClick={() => controls.backOut()} />
          <Button
            className="primary"
            icon={Check}
            hotkey="Enter"
            disabledReason={preview.kind === "refusal" ? preview.title : null}
            onClick={() => controls.confirm()}
          >
            {confirmLabel(props)}
          </Button>
        </div>
      )}
    </div>
  );
}
