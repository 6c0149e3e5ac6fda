import { Eraser, Plus, Waves, X } from "lucide-react";
import type { ReactElement } from "react";
import type { WindShift, WindShifts } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { type Facing, FACINGS } from "../../grid/facing.ts";
import { MAX_CURRENT_SPEED, MAX_ROUND, MAX_WIND_SHIFTS } from "../../rules/limits.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import { WeatherFields } from "../../ui/widgets/weather-fields.tsx";
import type { EditorPageProps } from "./editor-actions.ts";
import { BrushWidthSlider } from "./editor-fields.tsx";
import { EDITOR_TOOLS } from "./painting/tool-settings.ts";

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

function Wind({ screen }: EditorPageProps): ReactElement {
  const controls = useControls();
  const { wind, windShifts, round } = screen.scene.battle;
  const { chance, schedule } = windShifts;
  const write = (changes: Partial<WindShifts>): void =>
    controls.give({ do: "write", changes: { windShifts: { ...windShifts, ...changes } } });
  // The shifts stay in the order in which they were added, so that no row moves while it is edited.
  const alter = (place: number, shift: WindShift): void => write({ schedule: schedule.with(place, shift) });
  const last = schedule.toSorted((a, b) => a.round - b.round).at(-1) ?? { round: 0, toward: wind };
  const next = {
    round: Math.min(MAX_ROUND, Math.max(last.round, round) + ROUNDS_BETWEEN_SHIFTS),
    toward: FACINGS[FACINGS.findIndex((each) => each === last.toward) + 1] ?? "north",
  };
  return (
    <>
      <h3>Wind</h3>
      <div className="row">
        <WindField label="Blows toward" toward={wind} onChange={(toward) => controls.give({ do: "wind", toward })} />
        <NumberField
          label="Shifts each round (%)"
          min={0}
          max={100}
          unit="%"
          value={chance}
          onChange={(to) => write({ chance: to })}
        />
      </div>
      {schedule.map((shift, place) => (
        <div className="row" key={place} role="group" aria-label={`Shift ${place + 1}`}>
          <NumberField
            label="In round"
            min={2}
            max={MAX_ROUND}
            value={shift.round}
            check={(to) =>
              schedule.some((other) => other !== shift && other.round === to)
                ? `The wind already shifts in round ${to}.`
                : null
            }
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
      {schedule.length < MAX_WIND_SHIFTS && (
        <Button icon={Plus} onClick={() => write({ schedule: [...schedule, next] })}>
          Schedule a shift
        </Button>
      )}
      <p className="muted">The players learn of a shift only when it comes.</p>
    </>
  );
}

export function WeatherPage(props: EditorPageProps): ReactElement {
  const controls = useControls();
  const { screen, settings, actions } = props;
  const tool = (name: "current" | "slack", icon: typeof Waves, label: string): ReactElement => {
    const held = screen.tool === EDITOR_TOOLS[name];
    return (
      <Button
        icon={icon}
        aria-pressed={held}
        onClick={() => (held ? controls.putDownTool() : controls.pickUpTool(EDITOR_TOOLS[name]))}
      >
        {label}
      </Button>
    );
  };
  return (
    <>
      <h3>Sky and sea</h3>
      <WeatherFields settings={screen.battle.settings} />
      <h3>Currents</h3>
      <div className="row">
        <NumberField
          label="Speed (ft)"
          min={5}
          max={MAX_CURRENT_SPEED}
          unit="ft"
          value={settings.currentSpeed}
          onChange={(currentSpeed) => actions.changeSettings({ currentSpeed })}
        />
        {tool("current", Waves, "Draw")}
        {tool("slack", Eraser, "Erase")}
      </div>
      <BrushWidthSlider
        label="Width"
        value={settings.currentWidth}
        scale={screen.battle.chart.scale}
        onChange={(currentWidth) => actions.changeSettings({ currentWidth })}
      />
      <Wind {...props} />
    </>
  );
}
