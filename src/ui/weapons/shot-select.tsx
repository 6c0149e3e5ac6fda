import type { ReactElement } from "react";
import { useOrderControls } from "../../controls/controls.ts";
import type { TurnView } from "../../view/panels/turn-view.ts";
import { openOnKey } from "../widgets/trait-field.tsx";
import "./shot-select.css";

/** What the weapons are loaded with. The list itself says what loading costs, since a phone shows no tooltips. */
export default function ShotSelect({ shots }: { readonly shots: TurnView["switches"] }): ReactElement {
  const controls = useOrderControls();
  const loaded = shots.find(({ on }) => on);
  const refusal = shots.find(({ on }) => !on)?.refusal;
  const load = (label: string): void => {
    // The order of the shot that is loaded puts it away.
    const shot = shots.find((each) => each.label === label) ?? loaded;
    if (shot) controls.give(shot.order);
  };
  return (
    <select
      className={`shot-select ${loaded ? "loaded" : ""}`}
      aria-label="Shot"
      title={loaded ? `${loaded.label}: ${loaded.hint}` : "Load special shot"}
      value={loaded?.label ?? ""}
      onKeyDown={openOnKey}
      onChange={({ target }) => load(target.value)}
    >
      <option value="">Usual shot</option>
      <optgroup label={refusal ?? "Loading takes this round's fire. Normal range only."}>
        {shots.map(({ label, hint, on }) => (
          <option key={label} value={label} disabled={!on && !!refusal}>
            {on ? label : `${label}: ${hint}`}
          </option>
        ))}
      </optgroup>
    </select>
  );
}
