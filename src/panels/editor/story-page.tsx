import type { ReactElement } from "react";
import { LONGEST_NOTES, LONGEST_TEXT } from "../../rules/writing.ts";
import { useControls } from "../controls.ts";
import { TraitField } from "../trait-field.tsx";
import type { PageProps } from "./editing.ts";
import { ProseField } from "./fields.tsx";
import { Goals } from "./goals.tsx";

export function StoryPage(props: PageProps): ReactElement {
  const controls = useControls();
  const { name, brief, notes } = props.screen.scene.battle;
  return (
    <>
      <TraitField
        trait={{ key: "name", label: "Title", kind: "text" }}
        value={name}
        onChange={(typed) => controls.give({ do: "rename", name: String(typed) })}
      />
      <ProseField
        label="Briefing, which the players see"
        longest={LONGEST_TEXT}
        value={brief}
        onChange={(typed) => controls.give({ do: "write", changes: { brief: typed } })}
      />
      <ProseField
        label="Your notes, which they do not"
        longest={LONGEST_NOTES}
        value={notes}
        onChange={(typed) => controls.give({ do: "write", changes: { notes: typed } })}
      />
      <h3>Victory</h3>
      <Goals {...props} />
    </>
  );
}
