import { Brush, Circle, Square } from "lucide-react";
import type { ReactElement } from "react";
import { TERRAINS } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import type { EditorPageProps } from "./editor-actions.ts";
import { BrushWidthSlider } from "./editor-fields.tsx";
import { objectsIn } from "./painting/object-placement.ts";
import { TERRAIN_COLOURS } from "./painting/terrain-colours.ts";
import { BRUSH_SHAPES, EDITOR_TOOLS, type EditorSettings } from "./painting/tool-settings.ts";

const ICONS = { brush: Brush, rectangle: Square, oval: Circle };

export function PaintPage({ screen: { battle, tool, scene }, settings, actions }: EditorPageProps): ReactElement {
  const controls = useControls();
  const held = tool === EDITOR_TOOLS.terrain;
  const paintWith = (changes: Partial<EditorSettings>): void => {
    actions.changeSettings(changes);
    controls.pickUpTool(EDITOR_TOOLS.terrain);
  };
  return (
    <>
      <div className="swatches quiet" role="group" aria-label="Terrain">
        {TERRAINS.map((terrain) => (
          <Button
            key={terrain}
            aria-pressed={held && terrain === settings.terrain}
            onClick={() => paintWith({ terrain })}
          >
            <span className="swatch" style={{ background: TERRAIN_COLOURS[terrain] }} />
            {capitalised(terrain)}
          </Button>
        ))}
      </div>
      <div className="segments spread" role="group" aria-label="Shape">
        {BRUSH_SHAPES.map((brushShape) => (
          <Button
            key={brushShape}
            icon={ICONS[brushShape]}
            aria-pressed={held && brushShape === settings.brushShape}
            onClick={() => paintWith({ brushShape })}
          >
            {capitalised(brushShape)}
          </Button>
        ))}
      </div>
      {settings.brushShape === "brush" && (
        <BrushWidthSlider
          label="Width"
          value={settings.brushWidth}
          scale={battle.chart.scale}
          onChange={(brushWidth) => paintWith({ brushWidth })}
        />
      )}
      <h3>Objects</h3>
      <div className="swatches" role="group" aria-label="Objects">
        {objectsIn(scene.books).map(({ type, name }) => (
          <Button
            key={type}
            aria-pressed={tool === EDITOR_TOOLS.objects && type === settings.object}
            onClick={() => {
              actions.changeSettings({ object: type });
              controls.pickUpTool(EDITOR_TOOLS.objects);
            }}
          >
            {name}
          </Button>
        ))}
      </div>
      <TraitField
        trait={{ key: "ground", label: "Wherever nothing is painted", kind: "choice", choices: TERRAINS }}
        value={battle.chart.ground}
        onChange={(chosen) =>
          controls.give({ do: "chart", changes: { ground: TERRAINS.find((each) => each === chosen) ?? "water" } })
        }
      />
    </>
  );
}
