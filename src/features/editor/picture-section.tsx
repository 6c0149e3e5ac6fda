import { Brush, Droplets, Grid3x3, ImageDown, ImageOff } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { FileButton, MAP_FILES } from "../../ui/widgets/file-button.tsx";
import type { EditorPageProps } from "./editor-actions.ts";
import { EDITOR_TOOLS } from "./painting/tool-settings.ts";

/** The GM's own picture of the map, on its way in, and a picture of the battle on its way out. */
export function PictureSection({ screen, actions }: EditorPageProps): ReactElement {
  const controls = useControls();
  const { backdrop } = screen.battle.chart;
  return (
    <>
      {backdrop && (
        <>
          <p className="muted">Whatever is tinted does not count as open water.</p>
          <div className="buttons spread">
            <Button icon={Grid3x3} onClick={() => actions.editMapPicture("Grid")}>
              Align
            </Button>
            <Button icon={Droplets} onClick={() => actions.editMapPicture("Water")}>
              Water
            </Button>
            <Button
              icon={Brush}
              onClick={() => {
                actions.changeSettings({ page: "Paint" });
                controls.pickUpTool(EDITOR_TOOLS.terrain);
              }}
            >
              Touch up
            </Button>
          </div>
        </>
      )}
      <div className="buttons spread">
        <FileButton
          label={backdrop ? "Replace" : "Your own map"}
          accept={MAP_FILES}
          onPick={(file) => controls.openFile(file)}
        />
        {backdrop && (
          <Button icon={ImageOff} onClick={() => controls.give({ do: "chart", changes: { backdrop: null } })}>
            Remove
          </Button>
        )}
        <Button icon={ImageDown} onClick={() => actions.exportPicture()}>
          Export PNG
        </Button>
      </div>
    </>
  );
}
