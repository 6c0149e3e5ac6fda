import { ImageOff } from "lucide-react";
import type { ReactElement } from "react";
import type { Portrait } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { FACINGS } from "../../grid/facing.ts";
import type { UnitView } from "../../view/battle-view.ts";
import { Button } from "../widgets/button.tsx";
import { FileButton, PICTURE_FILES } from "../widgets/file-button.tsx";
import { TraitField } from "../widgets/trait-field.tsx";

const WAYS = { north: "up", east: "right", south: "down", west: "left" };

interface PictureFieldProps {
  readonly portrait: Portrait | undefined;
  readonly hasBow: boolean;
  onPick(this: void, file: File): void;
  onChange(this: void, portrait: Portrait | null): void;
}

/** The GM's own picture for a unit, and which way the bow points in it. */
export function PictureField({ portrait, hasBow, onPick, onChange }: PictureFieldProps): ReactElement {
  return (
    <div className="fields" role="group" aria-label="Picture">
      <FileButton label={portrait ? "New picture" : "Own picture"} accept={PICTURE_FILES} onPick={onPick} />
      {portrait && (
        <Button icon={ImageOff} onClick={() => onChange(null)}>
          Usual picture
        </Button>
      )}
      {portrait && hasBow && (
        <TraitField
          trait={{ key: "bow", label: "Bow in the picture", kind: "choice", choices: Object.values(WAYS) }}
          value={WAYS[portrait.bow]}
          onChange={(way) => onChange({ ...portrait, bow: FACINGS.find((bow) => WAYS[bow] === way) ?? portrait.bow })}
        />
      )}
    </div>
  );
}

export function PortraitField({ unit: { id, look } }: { readonly unit: UnitView }): ReactElement {
  const controls = useControls();
  return (
    <PictureField
      portrait={look.portrait}
      hasBow={!look.token}
      onPick={(file) => controls.openFile(file, id)}
      onChange={(portrait) => controls.give({ do: "portray", unit: id, portrait })}
    />
  );
}
