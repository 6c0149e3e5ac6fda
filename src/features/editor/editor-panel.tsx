import { Check, FileDown } from "lucide-react";
import type { ComponentType, ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useSide } from "../../ui/widgets/side-picker.tsx";
import type { Tool } from "../../view/tools.ts";
import "./editor.css";
import type { EditorPageProps } from "./editor-actions.ts";
import { MapPage } from "./map-page.tsx";
import { PaintPage } from "./paint-page.tsx";
import { EDITOR_TOOLS } from "./painting/tool-settings.ts";
import { StoryPage } from "./story-page.tsx";
import { UnitsPage, type UnitsPageProps } from "./units-page.tsx";
import { WeatherPage } from "./weather-page.tsx";

/** Each page, with the tool that is picked when it opens. */
const PAGES: readonly {
  readonly name: string;
  readonly Page: ComponentType<UnitsPageProps>;
  readonly tool?: Tool;
}[] = [
  { name: "Map", Page: MapPage },
  { name: "Paint", Page: PaintPage, tool: EDITOR_TOOLS.terrain },
  { name: "Weather", Page: WeatherPage },
  { name: "Units", Page: UnitsPage },
  { name: "Story", Page: StoryPage },
];

export function EditorPanel(props: EditorPageProps): ReactElement {
  const controls = useControls();
  const { settings, actions } = props;
  // It is held here so that a visit to another page does not change it.
  const sideChoice = useSide(props.screen.scene.battle);
  const { Page = MapPage } = PAGES.find(({ name }) => name === settings.page) ?? {};
  return (
    <section className="editor panel" aria-label="Editor">
      <header className="tips-below">
        <h2>Editor</h2>
        <Button icon={FileDown} tip="Export as a scenario file" onClick={() => actions.exportScenario()}>
          Export
        </Button>
        <Button className="primary" icon={Check} hotkey="M" onClick={() => controls.showEditor(false)}>
          Play
        </Button>
      </header>
      <div className="segments quiet spread tabs" role="group" aria-label="Pages of the editor">
        {PAGES.map(({ name, tool }) => (
          <Button
            key={name}
            aria-pressed={name === settings.page}
            onClick={() => {
              actions.changeSettings({ page: name });
              controls.select({ selected: null, group: [] });
              if (tool) controls.pickUpTool(tool);
              else controls.putDownTool();
            }}
          >
            {name}
          </Button>
        ))}
      </div>
      <div className="scroll" key={settings.page}>
        <Page {...props} sideChoice={sideChoice} />
      </div>
    </section>
  );
}
