import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { MAX_NOTES_LENGTH, MAX_TEXT_LENGTH } from "../../rules/limits.ts";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import type { EditorPageProps } from "./editor-actions.ts";
import { ParagraphField } from "./editor-fields.tsx";
import { VictoryConditions } from "./victory-conditions.tsx";

export function StoryPage(props: EditorPageProps): ReactElement {
  const controls = useControls();
  const { name, brief, notes } = props.screen.scene.battle;
  return (
    <>
      <TraitField
        trait={{ key: "name", label: "Title", kind: "text" }}
        value={name}
        onChange={(typed) => controls.give({ do: "rename", name: String(typed) })}
      />
      <ParagraphField
        label="Briefing, which the players see"
        longest={MAX_TEXT_LENGTH}
        value={brief}
        onChange={(typed) => controls.give({ do: "write", changes: { brief: typed } })}
      />
      <ParagraphField
        label="Your notes, which they do not"
        longest={MAX_NOTES_LENGTH}
        value={notes}
        onChange={(typed) => controls.give({ do: "write", changes: { notes: typed } })}
      />
      <h3>Victory</h3>
      <VictoryConditions {...props} />
    </>
  );
}
