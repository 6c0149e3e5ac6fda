import type { ReactElement } from "react";
import { CREW_RULES, type Settings } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { PaceField } from "../widgets/pace-field.tsx";
import { TraitField } from "../widgets/trait-field.tsx";
import { WeatherFields } from "../widgets/weather-fields.tsx";

const CHECKS = ["none", "5", "10", "12", "15", "20", "25"];

export default function SettingsDialog({
  name,
  settings,
  motion,
}: {
  readonly name: string;
  readonly settings: Settings;
  readonly motion: boolean;
}): ReactElement {
  const controls = useControls();
  const set = (changes: Partial<Settings>): void => controls.give({ do: "settings", settings: changes });
  const check = settings.driverCheck ? String(settings.driverCheck) : "none";
  return (
    <Dialog className="settings" title="Settings" onClose={() => controls.showDialog(null)}>
      <h3>This battle</h3>
      <TraitField
        trait={{ key: "name", label: "Name", kind: "text" }}
        value={name}
        onChange={(value) => controls.give({ do: "rename", name: String(value) })}
      />
      <TraitField
        trait={{ key: "crewRules", label: "Crew rules", kind: "choice", choices: CREW_RULES }}
        value={settings.crewRules}
        onChange={(value) => set({ crewRules: CREW_RULES.find((each) => each === value) ?? "standard" })}
      />
      <p className="muted">
        {settings.crewRules === "standard"
          ? "Each creature chooses crew or passenger before it or its ship acts. Crew forgo their action."
          : "Everyone chooses crew or passenger at the top of the round. Crew forgo their whole turn."}
      </p>
      <PaceField hullPoints={settings.hullPoints} />
      <p className="muted">
        Brisk gives each hull hit points to suit its size. At printed ones, two brigantines fight for about 35 rounds.
        Ships keep their share when you change this.
      </p>
      <TraitField
        trait={{
          key: "driverCheck",
          label: "DC of the driver's check before a save",
          kind: "choice",
          choices: [...new Set([...CHECKS, check])],
        }}
        value={check}
        onChange={(value) => set({ driverCheck: Number(value) || 0 })}
      />
      <p className="muted">A driver who makes the check gives the ship advantage on the save.</p>
      <TraitField
        trait={{ key: "steadyDrift", label: "Steady drift: never faster than the current itself", kind: "flag" }}
        value={settings.steadyDrift}
        onChange={(value) => set({ steadyDrift: value === true })}
      />
      <TraitField
        trait={{ key: "diagonals", label: "Count diagonals as 5-10-5", kind: "flag" }}
        value={settings.diagonals === "alternating"}
        onChange={(value) => set({ diagonals: value ? "alternating" : "equal" })}
      />
      <TraitField
        trait={{ key: "armament", label: "Sails and helms to aim at, and special shot", kind: "flag" }}
        value={settings.armament ?? false}
        onChange={(value) => set({ armament: value === true })}
      />
      <TraitField
        trait={{
          key: "officers",
          label: "Officers: a character aboard may hold an office and give its orders",
          kind: "flag",
        }}
        value={settings.officers ?? false}
        onChange={(value) => set({ officers: value === true })}
      />
      <TraitField
        trait={{ key: "morale", label: "Morale: crews can be shaken, and break", kind: "flag" }}
        value={settings.morale ?? false}
        onChange={(value) => set({ morale: value === true })}
      />
      <TraitField
        trait={{ key: "disasters", label: "Disasters: fire, flooding, fallen masts and hands overboard", kind: "flag" }}
        value={settings.disasters ?? false}
        onChange={(value) => set({ disasters: value === true })}
      />
      <WeatherFields settings={settings} />
      <h3>This screen</h3>
      <TraitField
        trait={{ key: "motion", label: "Moving water and animations", kind: "flag" }}
        value={motion}
        onChange={(value) => controls.setMotion(value === true)}
      />
    </Dialog>
  );
}
