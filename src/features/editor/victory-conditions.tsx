import { Flag, Hourglass, Swords, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Goal } from "../../battle/battle.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { newGoal, sidesIn, withGoalChanged } from "../../rules/gm/goal-edits.ts";
import { MAX_ROUND, MAX_TEXT_LENGTH } from "../../rules/limits.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import { sideColour } from "../../ui/widgets/unit-graphics.tsx";
import type { EditorPageProps } from "./editor-actions.ts";
import { ParagraphField } from "./editor-fields.tsx";
import { EDITOR_TOOLS } from "./painting/tool-settings.ts";

const DEFAULT_HOLD_OUT_ROUNDS = 10;
/** In a larger fleet, a unit is listed once it is selected on the map. */
const MAX_LISTED_UNITS = 200;

interface UnitFieldProps {
  readonly label: string;
  readonly units: readonly Unit[];
  readonly value: string | undefined;
  readonly selected: string | null;
  readonly blank?: string;
  onChange(this: void, id: string | undefined): void;
}

function UnitField({ label, units, value, selected, blank, onChange }: UnitFieldProps): ReactElement {
  const offered = units.filter(({ id }, index) => index < MAX_LISTED_UNITS || id === value || id === selected);
  return (
    <label className="field">
      {label}
      <select value={value ?? ""} onChange={({ target }) => onChange(target.value || undefined)}>
        {blank && <option value="">{blank}</option>}
        {value && !offered.some(({ id }) => id === value) && <option value={value}>A unit that is gone</option>}
        {offered.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function GoalCard({
  screen,
  settings,
  actions,
  goal,
  index,
}: EditorPageProps & { readonly goal: Goal; readonly index: number }): ReactElement {
  const controls = useControls();
  const {
    scene: { battle },
    selected,
    tool,
  } = screen;
  const { side, text, reach, unit, defeat, survive } = goal;
  const write = (goals: readonly Goal[]): void => controls.give({ do: "write", changes: { goals } });
  const change = (changes: Partial<Goal>): void => write(withGoalChanged(battle, index, changes));
  const ownUnit = {
    units: battle.units.filter((each) => each.side === side),
    value: unit,
    selected,
    onChange: (id: string | undefined): void => change({ unit: id }),
  };
  return (
    <div
      className="goal"
      role="group"
      aria-label={`Condition ${index + 1}`}
      style={sideColour(screen.battle.liveries.get(side))}
    >
      <div className="row">
        <TraitField
          trait={{ key: "side", label: "Winner", kind: "choice", choices: [...new Set([...sidesIn(battle), side])] }}
          value={side}
          onChange={(chosen) => change({ side: String(chosen), unit: undefined })}
        />
        <Button icon={X} aria-label="Drop this condition" onClick={() => write(battle.goals.toSpliced(index, 1))} />
      </div>
      {reach && (
        <div className="row">
          <UnitField label="Reaches the area with" blank="Any unit" {...ownUnit} />
          <Button
            icon={Flag}
            aria-pressed={tool === EDITOR_TOOLS.reach && settings.goal === index}
            onClick={() => actions.drawGoalArea(index)}
          >
            Redraw
          </Button>
        </div>
      )}
      {defeat && (
        <UnitField
          label="Defeats"
          units={battle.units.filter((each) => each.id === defeat || (each.hp !== null && each.side !== side))}
          value={defeat}
          selected={selected}
          onChange={(id) => change({ defeat: id })}
        />
      )}
      {survive !== undefined && (
        <NumberField
          label="Holds out through round"
          min={1}
          max={MAX_ROUND}
          value={survive}
          onChange={(to) => change({ survive: to })}
        />
      )}
      {survive !== undefined && !reach && (
        <UnitField label="With this unit in the fight, and not grappled" blank="No unit in particular" {...ownUnit} />
      )}
      <ParagraphField
        label="In the briefing"
        longest={MAX_TEXT_LENGTH}
        value={text}
        onChange={(typed) => change({ text: typed })}
      />
    </div>
  );
}

export function VictoryConditions(props: EditorPageProps): ReactElement {
  const controls = useControls();
  const { screen, settings, actions } = props;
  const { battle } = screen.scene;
  const { goals, units, round } = battle;
  const [side] = sidesIn(battle);
  if (side === undefined && goals.length === 0)
    return <p className="muted">Place a ship, and its side can be given a way to win.</p>;
  const enemies = units.filter((unit) => unit.side !== side && unit.hp !== null && !isBeaten(unit));
  const firstEnemy = enemies.find((unit) => unit.side !== null) ?? enemies[0];
  const add = (way: Partial<Goal>): void => {
    if (side) controls.give({ do: "write", changes: { goals: [...goals, newGoal(battle, { side, ...way })] } });
  };
  return (
    <>
      {goals.map((goal, index) => (
        <GoalCard key={goal.id} {...props} goal={goal} index={index} />
      ))}
      {goals.length === 0 && <p className="muted">The last side that can fight wins. Add another way:</p>}
      <div className="segments spread" role="group" aria-label="Add a victory condition">
        <Button
          icon={Flag}
          disabled={!side}
          aria-pressed={screen.tool === EDITOR_TOOLS.reach && settings.goal === goals.length}
          onClick={() => actions.drawGoalArea(goals.length)}
        >
          Reach
        </Button>
        <Button icon={Swords} disabled={!side || !firstEnemy} onClick={() => add({ defeat: firstEnemy?.id })}>
          Defeat
        </Button>
        <Button icon={Hourglass} disabled={!side} onClick={() => add({ survive: round + DEFAULT_HOLD_OUT_ROUNDS })}>
          Hold out
        </Button>
      </div>
    </>
  );
}
