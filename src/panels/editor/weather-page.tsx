import { Eraser, Plus, Waves, X } from "lucide-react";
import type { ReactElement } from "react";
import type { WindShift, WindShifts } from "../../battle/battle.ts";
import { type Facing, FACINGS } from "../../grid/facing.ts";
import { FASTEST_CURRENT } from "../../rules/charting.ts";
import { LAST_ROUND, MOST_SHIFTS } from "../../rules/writing.ts";
import { EDITOR_TOOLS } from "../../view/editor-kit.ts";
import { Button } from "../button.tsx";
import { useControls } from "../controls.ts";
import { TraitField } from "../trait-field.tsx";
import type { PageProps } from "./editing.ts";
import { WholeField, WidthField } from "./fields.tsx";

const ROUNDS_BETWEEN_SHIFTS = 3;

function WindField({
  label,
  toward,
  onChange,
}: {
  readonly label: string;
  readonly toward: Facing | null;
  onChange(this: void, toward: Facing | null): void;
}): ReactElement {
  return (
    <TraitField
      trait={{ key: "wind", label, kind: "choice", choices: FACINGS, blank: "calm" }}
      value={toward}
      onChange={(chosen) => onChange(FACINGS.find((each) => each === chosen) ?? null)}
    />
  );
}

function Wind({ screen }: PageProps): ReactElement {
  const controls = useControls();
  const { wind, windShifts, round } = screen.scene.battle;
  const { chance, schedule } = windShifts;
  const write = (changes: Partial<WindShifts>): void =>
    controls.give({ do: "write", changes: { windShifts: { ...windShifts, ...changes } } });
  const alter = (place: number, shift: WindShift): void =>
    write({ schedule: schedule.with(place, shift).sort((a, b) => a.round - b.round) });
  const last = schedule.at(-1) ?? { round: 0, toward: wind };
  const next = {
    round: Math.min(LAST_ROUND, Math.max(last.round, round) + ROUNDS_BETWEEN_SHIFTS),
    toward: FACINGS[FACINGS.findIndex((each) => each === last.toward) + 1] ?? "north",
  };
  return (
    <>
      <h3>Wind</h3>
      <div className="row">
        <WindField label="Blows toward" toward={wind} onChange={(toward) => controls.give({ do: "wind", toward })} />
        <WholeField
          label="Shifts each round (%)"
          least={0}
          most={100}
          value={chance}
          onChange={(to) => write({ chance: to })}
        />
      </div>
      {schedule.map((shift, place) => (
        <div className="row" key={place} role="group" aria-label={`Shift ${place + 1}`}>
          <WholeField
            label="In round"
            least={2}
            most={LAST_ROUND}
            value={shift.round}
            onChange={(to) => alter(place, { ...shift, round: to })}
          />
          <WindField
            label="It turns toward"
            toward={shift.toward}
            onChange={(toward) => alter(place, { ...shift, toward })}
          />
          <Button
            icon={X}
            aria-label="Drop this shift"
            onClick={() => write({ schedule: schedule.toSpliced(place, 1) })}
          />
        </div>
      ))}
      {schedule.length < MOST_SHIFTS && (
        <Button icon={Plus} onClick={() => write({ schedule: [...schedule, next] })}>
          Schedule a shift
        </Button>
      )}
      <p className="muted">The players learn of a shift only when it comes.</p>
    </>
  );
}

export function WeatherPage(props: PageProps): ReactElement {
  const controls = useControls();
  const { screen, kit, editing } = props;
  const tool = (name: "current" | "slack", icon: typeof Waves, label: string): ReactElement => {
    const held = screen.tool === EDITOR_TOOLS[name];
    return (
      <Button
        icon={icon}
        aria-pressed={held}
        onClick={() => controls.take({ tool: held ? null : EDITOR_TOOLS[name], placing: null, casting: null })}
      >
        {label}
      </Button>
    );
  };
  return (
    <>
      <h3>Currents</h3>
      <div className="row">
        <WholeField
          label="Speed (ft)"
          least={5}
          most={FASTEST_CURRENT}
          value={kit.currentSpeed}
          onChange={(currentSpeed) => editing.set({ currentSpeed })}
        />
        {tool("current", Waves, "Draw")}
        {tool("slack", Eraser, "Erase")}
      </div>
      <WidthField
        label="Width"
        value={kit.currentWidth}
        scale={screen.battle.chart.scale}
        onChange={(currentWidth) => editing.set({ currentWidth })}
      />
      <Wind {...props} />
    </>
  );
}
