import { type ReactElement, useEffect, useRef, useState } from "react";
import { customPictures } from "../../art/art-loader.ts";
import type { Unit } from "../../battle/unit.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { PictureField } from "../../ui/sidebar/portrait-field.tsx";

interface PictureFormProps {
  readonly unit: Unit;
  onChange(this: void, unit: Unit): void;
}

export function PictureForm(props: PictureFormProps): ReactElement {
  const { unit, onChange } = props;
  const [problem, setProblem] = useState<string | null>(null);
  // The vehicle may be edited while its picture is being read.
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  const readPicture = async (file: File): Promise<void> => {
    try {
      const portrait = await (await import("../maps/import-portrait.ts")).portraitFrom(file, false);
      await customPictures.load(portrait.picture);
      setProblem(null);
      latest.current.onChange({ ...latest.current.unit, portrait });
    } catch (error) {
      setProblem(`${file.name} was not used. ${describeReadError(error)}`);
    }
  };
  return (
    <>
      <PictureField
        portrait={unit.portrait ?? undefined}
        hasBow
        onPick={(file) => void readPicture(file)}
        onChange={(portrait) => onChange({ ...unit, portrait })}
      />
      {problem && (
        <p className="danger" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
