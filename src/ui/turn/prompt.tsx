import { Check, ChevronsDown, ChevronsUp, CornerUpLeft, CornerUpRight, Minus, Plus, RotateCw, X } from "lucide-react";
import type { ReactElement } from "react";
import { unitIn } from "../../battle/battle.ts";
import { useOrders } from "../../controls/controls.ts";
import { isTopOfRound } from "../../rules/turns/round-progress.ts";
import { unhyphenated } from "../../rules/words.ts";
import type { AreaAimView } from "../../view/orders/area-aiming.ts";
import type { Preview } from "../../view/orders/preview.ts";
import type { Screen } from "../../view/screen.ts";
import { Button } from "../widgets/button.tsx";

const MOST_CAUGHT = 6;
const BY_TOUCH = matchMedia("(pointer: coarse)").matches;
const PRESS = BY_TOUCH ? "Tap" : "Click";
const press = PRESS.toLowerCase();

const PICKS: Readonly<Record<string, string>> = { go: "point to go to", escort: "unit to escort" };

const NUDGES = [
  ["slower", "Slower", "↓", Minus],
  ["faster", "Faster", "↑", Plus],
  ["port", "Turn to port", "←", CornerUpLeft],
  ["starboard", "Turn to starboard", "→", CornerUpRight],
  ["sooner", "Turn sooner", "[", ChevronsDown],
  ["later", "Turn later", "]", ChevronsUp],
] as const;

interface ForecastProps {
  readonly preview: Preview;
  readonly held: boolean;
  readonly creature: boolean;
}

export function OrderPreview({ preview, held, creature }: ForecastProps): ReactElement {
  const controls = useOrders();
  const moving = preview.order.do !== "fire" && preview.kind !== "deed";
  return (
    <div className={`forecast panel ${preview.kind} ${held ? "held" : ""} ${moving ? "moving" : ""}`}>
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
          {moving &&
            preview.order.do !== "walk" &&
            NUDGES.map(([nudge, tip, hotkey, icon]) => (
              <Button key={nudge} icon={icon} tip={tip} hotkey={hotkey} onClick={() => controls.nudge(nudge)} />
            ))}
          <Button icon={X} tip="Back out" hotkey="Esc" onClick={() => controls.backOut()} />
          <Button
            className="primary"
            icon={Check}
            hotkey="Enter"
            disabledReason={preview.kind === "refusal" ? preview.title : null}
            onClick={() => controls.commit()}
          >
            {preview.order.do === "fire" ? (creature ? "Attack" : "Fire") : preview.kind === "deed" ? "Do it" : "Move"}
          </Button>
        </div>
      )}
    </div>
  );
}

function hintFor({ stage, turn, gun, marks, scene, boxing, editing }: Screen, idle: string): string | null {
  const { battle } = scene;
  const targets = (turn?.aims.length ?? 0) > 0;
  const fire = turn?.melee ? "send in the hirelings" : turn?.creature ? "attack" : "fire";
  if (boxing) return `Drag a box round the units to command together, or ${press} them one by one.`;
  if (editing) return battle.units.length > 0 ? "Drag a unit to move it. Shift+drag selects several." : null;
  if (!turn) return null;
  if (stage !== "plotting" && stage !== "aiming" && stage !== "acting") return null;
  if (unitIn(battle, battle.active)?.stance)
    return `The computer is paused. ${BY_TOUCH ? "Tap the gold arrow" : "Press Space"} to let it play, or give the order yourself.`;
  if (gun?.weapon && targets) return `${PRESS} a marked target to use one ${unhyphenated(gun.weapon)}.`;
  const muster = isTopOfRound(battle) ? "Top of the round: roles aboard can be changed now. " : "";
  if (marks.length > 0)
    return `${muster}${PRESS} a ${turn?.creature ? "lit square" : "dot"} to move there${targets ? `, or a marked target to ${fire}` : ""}.`;
  if (targets) return `${muster}${PRESS} a marked target to ${fire}, or ${idle}.`;
  return turn?.choices.some(({ refusal }) => !refusal)
    ? `${muster}Choose an action, or ${idle}.`
    : `Nothing left to do: ${idle}.`;
}

function Casting({
  cast: { title, lines, friends, needsOrigin, pointing },
}: {
  readonly cast: AreaAimView;
}): ReactElement {
  const controls = useOrders();
  const step = needsOrigin ? `${press} where it starts` : pointing ? `point it, and ${press}` : `${press} to place it`;
  return (
    <div className="forecast panel casting">
      <h3>
        {title}: {step}
      </h3>
      <ul>
        {lines.slice(0, MOST_CAUGHT).map((line, index) => (
          <li key={index} className={index < friends ? "danger" : "good"}>
            {line}
          </li>
        ))}
        {lines.length > MOST_CAUGHT && <li className="plain">and {lines.length - MOST_CAUGHT} more</li>}
      </ul>
      <div className="buttons">
        <Button icon={X} hotkey="Esc" onClick={() => controls.backOut()}>
          Cancel
        </Button>
        <Button className="primary" icon={Check} hotkey="Enter" onClick={() => controls.commit()}>
          {needsOrigin ? "From here" : "Here"}
        </Button>
      </div>
    </div>
  );
}

function Confirming({
  title,
  yes,
  no = "Cancel",
}: {
  readonly title: string;
  readonly yes?: string;
  readonly no?: string;
}): ReactElement {
  const controls = useOrders();
  return (
    <div className="forecast panel held">
      <h3>{title}</h3>
      <div className="buttons">
        <Button icon={X} hotkey="Esc" onClick={() => controls.backOut()}>
          {no}
        </Button>
        {yes && (
          <Button className="primary" icon={Check} hotkey="Enter" onClick={() => controls.commit()}>
            {yes}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Says what the next click will do. */
export function Prompt({
  screen,
  idle = "end the turn",
}: {
  readonly screen: Screen;
  readonly idle?: string;
}): ReactElement {
  const controls = useOrders();
  const { preview, held, refusal, newcomer, cast, picking, tool, advice } = screen;
  const hint = hintFor(screen, idle);
  const consorts = (screen.placing?.fleet?.count ?? 1) - 1;
  return (
    <div className="prompt" role="status">
      {refusal && preview?.kind !== "refusal" && <p className="forecast panel refusal">{refusal.refused}</p>}
      {tool ? (
        <Confirming title={tool.hint} no="Done" />
      ) : picking ? (
        <Confirming title={`${PRESS} the ${PICKS[picking.kind] ?? "enemy to go for"}`} />
      ) : advice && !preview ? (
        <Confirming
          title={`The computer would ${advice.do === "end" ? "end the turn" : "give up the fight"}`}
          yes="Do it"
        />
      ) : cast ? (
        <Casting cast={cast} />
      ) : newcomer ? (
        <div className="forecast panel held">
          <h3>
            {PRESS} the map{newcomer.look.token && consorts < 1 && " or a deck"} to place {newcomer.name}
            {consorts > 0 && ` and ${consorts.toLocaleString("en")} more`}
          </h3>
          <div className="buttons">
            <Button icon={RotateCw} hotkey="R" onClick={() => controls.rotate("starboard")}>
              Turn (R)
            </Button>
            <Button icon={X} hotkey="Esc" onClick={() => controls.backOut()}>
              Cancel
            </Button>
          </div>
        </div>
      ) : preview ? (
        <OrderPreview preview={preview} held={held} creature={screen.turn?.creature ?? false} />
      ) : (
        !refusal && hint && <p className="hint">{hint}</p>
      )}
    </div>
  );
}
