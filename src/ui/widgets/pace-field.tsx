import type { ReactElement } from "react";
import { HULL_POINT_RULES, type Settings } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";

const PACES: Readonly<Record<Settings["hullPoints"], string>> = {
  brisk: "Brisk: about eight rounds",
  printed: "Printed hit points",
  half: "Half hit points",
  quarter: "Quarter hit points",
};

export function PaceField({ hullPoints }: Pick<Settings, "hullPoints">): ReactElement {
  const controls = useControls();
  return (
    <label className="field pace">
      Pace
      <select
        value={hullPoints}
        onChange={({ target }) =>
          controls.give({
            do: "settings",
            settings: { hullPoints: HULL_POINT_RULES[target.selectedIndex] ?? hullPoints },
          })
        }
      >
        {HULL_POINT_RULES.map((pace) => (
          <option key={pace} value={pace}>
            {PACES[pace]}
          </option>
        ))}
      </select>
    </label>
  );
}
