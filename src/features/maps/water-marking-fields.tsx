import { X } from "lucide-react";
import type { ReactElement } from "react";
import { type Swatch, SWATCH_TERRAINS } from "../../formats/maps/terrain-from-colours.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { WaterMarking } from "./terrain-detector.ts";

export const UNMARKED: WaterMarking = { swatches: [], tolerance: 24, keepSpecks: true, dry: false };

interface MarkingProps {
  readonly marking: WaterMarking;
  /** What the next click will mark. */
  readonly kind: Swatch["kind"];
  onKind(this: void, kind: Swatch["kind"]): void;
  onChange(this: void, changes: Partial<WaterMarking>): void;
}

export function WaterMarkingFields({ marking, kind, onKind, onChange }: MarkingProps): ReactElement {
  const { swatches, tolerance, keepSpecks, dry } = marking;
  return (
    <>
      <div className="segments" role="group" aria-label="A click marks">
        {SWATCH_TERRAINS.map((each) => (
          <Button key={each} aria-pressed={each === kind} onClick={() => onKind(each)}>
            {capitalised(each)}
          </Button>
        ))}
      </div>
      {swatches.length === 0 ? (
        <label className="field flag">
          <input type="checkbox" checked={dry} onChange={({ target }) => onChange({ dry: target.checked })} />
          This map has no water
        </label>
      ) : (
        <>
          <ul className="picked-colours" aria-label="Colours">
            {swatches.map((swatch, index) => (
              <li key={index}>
                <Button
                  aria-label={`Forget colour ${index + 1}, ${swatch.kind}`}
                  onClick={() => onChange({ swatches: swatches.toSpliced(index, 1) })}
                >
                  <i style={{ background: `rgb(${swatch.colour.join(" ")})` }} />
                  {capitalised(swatch.kind)}
                  <X aria-hidden />
                </Button>
              </li>
            ))}
          </ul>
          <label className="field">
            How far a colour may differ
            <input
              type="range"
              min={6}
              max={80}
              value={tolerance}
              onChange={({ target }) => onChange({ tolerance: target.valueAsNumber })}
            />
          </label>
          <label className="field flag">
            <input
              type="checkbox"
              checked={!keepSpecks}
              onChange={({ target }) => onChange({ keepSpecks: !target.checked })}
            />
            Ignore specks, such as foam
          </label>
        </>
      )}
    </>
  );
}
