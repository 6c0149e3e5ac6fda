import { ChevronsRight, Crosshair } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { useOrderButton, useOrderControls } from "../../controls/controls.ts";
import { capitalised, percent, unhyphenated } from "../../rules/words.ts";
import type { WeaponChoice } from "../../view/orders/aiming.ts";
import type { MoveMark } from "../../view/orders/manoeuvres.ts";
import type { GunView, TurnView } from "../../view/panels/turn-view.ts";
import { Button } from "../widgets/button.tsx";

const ShotSelect = lazy(() => import("../weapons/shot-select.tsx"));

const MOST_TARGET_BUTTONS = 2;
/** For the parts that a target has several of. */
const ARTICLES: Readonly<Record<string, string>> = { weapon: "a", animal: "an" };

interface GunsProps {
  readonly turn: TurnView;
  readonly weaponChoice: WeaponChoice | null;
  readonly marks: readonly MoveMark[];
  readonly children: ReactNode;
}

function whyNoTargets({ guns, holdsFire, crewless, creature, parts }: TurnView): string {
  if (!creature && guns.length === 0) return "No weapons";
  if (!creature && crewless && guns.some(({ mounted }) => mounted)) return "No crew to fire";
  if (holdsFire) return creature ? "No action" : "No shot left";
  if (creature) return parts.length > 0 ? "Too tough: try another part" : "Nobody in reach";
  if (guns.every(({ ready }) => ready === 0)) return "Reloading";
  return guns.some(({ ready, count }) => ready < count) ? "Nothing else bears" : "Nothing bears";
}

function BatteryButton({
  battery: { arc, kind, extra, count, ready },
  gun: weaponChoice,
}: {
  readonly battery: GunView;
  readonly gun: WeaponChoice | null;
}): ReactElement {
  const controls = useOrderControls();
  const picked = weaponChoice?.arc === arc && weaponChoice.weapon === kind;
  return (
    <Button
      className={ready ? "" : "spent"}
      tip={`${ready} of ${count} ${unhyphenated(kind)}s ready. ${picked ? "Go back to using all at once" : "Pick to use them one at a time"}`}
      aria-pressed={picked}
      onClick={() =>
        controls.select({ weaponChoice: { part: weaponChoice?.part, ...(!picked && { arc, weapon: kind }) } })
      }
    >
      <span className={`pip ${kind === "mangonel" ? kind : ""}`} aria-hidden />
      {capitalised(arc === "all" ? unhyphenated(kind) : extra ? `${arc} ${unhyphenated(kind)}` : arc)} <b>{ready}</b>
    </Button>
  );
}

interface PartSelectProps {
  readonly parts: readonly string[];
  /** What is hit when no part is chosen. */
  readonly usual: string;
  readonly part: string | undefined;
  onChange(this: void, part: string | undefined): void;
}

export function PartSelect({ parts, usual, part = "", onChange }: PartSelectProps): ReactElement {
  return (
    <select aria-label="Aim at" value={part} onChange={({ target }) => onChange(target.value || undefined)}>
      {["", ...parts.filter((each) => each !== usual || each === part)].map((each) => (
        <option key={each} value={each}>
          At {ARTICLES[each] ?? "the"} {each || usual}
        </option>
      ))}
    </select>
  );
}

/** The helm's lower row: what is ready, what to aim at, and the best targets. */
export function Guns({ turn, weaponChoice, marks, children }: GunsProps): ReactElement {
  const controls = useOrderControls();
  const orderButton = useOrderButton();
  const { guns, aims, parts, creature } = turn;
  const ram = marks.find(({ rams }) => rams);
  const shots = turn.switches.filter(({ shot }) => shot);
  const isCrowded = shots.length > 0 && guns.length > 2;
  return (
    <div className="helm-row">
      {children}
      <div className="guns" role="group" aria-label="Weapons">
        {guns
          .filter(({ mounted }) => mounted || !creature)
          .map((battery) => (
            <BatteryButton key={`${battery.arc} ${battery.kind}`} battery={battery} gun={weaponChoice} />
          ))}
      </div>
      <div className="targets" role="group" aria-label="Targets">
        <Suspense>{shots.length > 0 && <ShotSelect shots={shots} />}</Suspense>
        {parts.length > 0 && (
          <PartSelect
            parts={parts}
            usual={turn.usualTarget}
            part={weaponChoice?.part}
            onChange={(part) => controls.select({ weaponChoice: { ...weaponChoice, part } })}
          />
        )}
        {ram && (
          <Button className="fire" icon={ChevronsRight} {...orderButton(ram.order)}>
            <span className="name">Ram {ram.rams?.name}</span>
          </Button>
        )}
        {aims
          .slice(0, (ram ?? children) || isCrowded ? 1 : MOST_TARGET_BUTTONS)
          .map(({ target, name, order, hit, damage }) => (
            <Button
              key={target}
              className="fire"
              icon={Crosshair}
              aria-label={`${creature ? "Attack" : "Fire at"} ${name}`}
              {...orderButton(order)}
            >
              <span className="name">{name}</span>
              <small>
                {percent(hit)} · {Math.round(damage)}
              </small>
            </Button>
          ))}
        {aims.length === 0 && !ram && (
          <p className="muted" title={turn.holdsFire ?? undefined}>
            {whyNoTargets(turn)}
          </p>
        )}
      </div>
    </div>
  );
}
