import { Dices } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { type Landscape, LANDSCAPES } from "../../battle/map-generator.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import type { EditorActions, EditorPageProps } from "./editor-actions.ts";
import { PictureSection } from "./picture-section.tsx";

const MAX_SEED = 999_999;

function LandscapePreview({
  landscape,
  actions,
}: {
  readonly landscape: Landscape;
  readonly actions: EditorActions;
}): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // Each is a task of its own, so that the panel is up before they are painted.
    const painting = setTimeout(() => frame.current?.replaceChildren(actions.landscapePreview(landscape)));
    return () => clearTimeout(painting);
  }, [landscape, actions]);
  return <span className="landscape-preview" ref={frame} aria-hidden />;
}

export function MapPage(props: EditorPageProps): ReactElement {
  const {
    settings: { landscape, seed },
    actions,
  } = props;
  return (
    <>
      <PictureSection {...props} />
      <div className="landscapes quiet" role="group" aria-label="Start from">
        {LANDSCAPES.map((each) => (
          <Button key={each} aria-pressed={each === landscape} onClick={() => actions.generateMap(each, seed)}>
            <LandscapePreview landscape={each} actions={actions} />
            {capitalised(each)}
          </Button>
        ))}
      </div>
      {landscape && landscape !== "open sea" ? (
        <div className="row">
          <NumberField
            label="Seed"
            min={0}
            max={MAX_SEED}
            value={seed}
            onChange={(typed) => actions.generateMap(landscape, typed)}
          />
          <Button icon={Dices} onClick={() => actions.generateMap(landscape)}>
            Another {landscape}
          </Button>
        </div>
      ) : (
        <p className="muted">
          A new map takes the place of this one. Units and goals that it would bury are moved clear.
        </p>
      )}
    </>
  );
}
