import { Check, ChevronsDown, ChevronsUp, CornerUpLeft, CornerUpRight, Minus, Plus, RotateCw, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Preview } from "../view/preview.ts";
import type { Screen } from "../view/screen.ts";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";

const NUDGES = [
  ["slower", "Slower", "↓", Minus],
  ["faster", "Faster", "↑", Plus],
  ["port", "Turn to port", "←", CornerUpLeft],
  ["starboard", "Turn to starboard", "→", CornerUpRight],
  ["sooner", "Turn sooner", "[", ChevronsDown],
  ["later", "Turn later", "]", ChevronsUp],
] as const;

function Forecast({ preview, held }: { readonly preview: Preview; readonly held: boolean }): ReactElement {
  const controls = useControls();
  return (
    <div className={`forecast panel ${preview.kind} ${held ? "held" : ""}`}>
      <h3>{preview.title}</h3>
      {preview.remarks.length > 0 && (
        <ul>
          {preview.remarks.map(({ tone, text, details = [] }, index) => (
            <li key={index} className={tone}>
              {text}
              {details.map((detail) => (
                <small key={detail}>{detail}</small>
              ))}
            </li>
          ))}
        </ul>
      )}
      {held && (
        <div className="buttons">
          {preview.order.do !== "fire" &&
            NUDGES.map(([nudge, tip, hotkey, icon]) => (
              <Button key={nudge} icon={icon} tip={tip} hotkey={hotkey} onClick={() => controls.nudge(nudge)} />
            ))}
          <Button icon={X} tip="Back out" hotkey="Esc" onClick={() => controls.backOut()} />
          <Button
            className="primary"
            icon={Check}
            hotkey="Enter"
            barred={preview.kind === "refusal" ? preview.title : null}
            onClick={() => controls.commit()}
          >
            {preview.order.do === "fire" ? "Fire" : "Move"}
          </Button>
        </div>
      )}
    </div>
  );
}

function hintFor({ stage, turn, gun }: Screen): string | null {
  const targets = (turn?.aims.length ?? 0) > 0;
  if (gun && targets) return `Click a marked target to fire one ${gun.weapon}.`;
  if (stage === "plotting") return `Click a dot to move there${targets ? ", or a marked target to fire" : ""}.`;
  if (stage !== "aiming") return null;
  return targets ? "Click a marked target to fire, or end the turn." : "Nothing left to do: end the turn.";
}

/** Says what the next click will do. */
export function Prompt({ screen }: { readonly screen: Screen }): ReactElement {
  const controls = useControls();
  const { preview, held, refusal, newcomer } = screen;
  const hint = hintFor(screen);
  return (
    <div className="prompt" role="status">
      {refusal && preview?.kind !== "refusal" && <p className="forecast panel refusal">{refusal.refused}</p>}
      {newcomer ? (
        <div className="forecast panel held">
          <h3>Click the sea to place {newcomer.name}</h3>
          <div className="buttons">
            <Button icon={RotateCw} hotkey="R" onClick={() => controls.turnUnit("starboard")}>
              Turn (R)
            </Button>
            <Button icon={X} hotkey="Esc" onClick={() => controls.backOut()}>
              Cancel
            </Button>
          </div>
        </div>
      ) : preview ? (
        <Forecast preview={preview} held={held} />
      ) : (
        !refusal && hint && <p className="hint">{hint}</p>
      )}
    </div>
  );
}
