import type { ReactElement } from "react";
import { gridOfSquares } from "../../formats/maps/map-grid.ts";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { fraction, type GridProps, squareLimits } from "./grid-alignment.tsx";

const MAX_FEET = 1000;

interface GridFieldsProps extends GridProps {
  readonly feet: number;
  onFeet(this: void, feet: number): void;
}

/** The grid as numbers to type. */
export function GridFields({ size, grid, feet, onChange, onFeet }: GridFieldsProps): ReactElement {
  const { width, height } = size;
  const [across, down] = [width / grid.columns, height / grid.rows];
  const [least, most] = squareLimits(size);
  const resize = (pixels: number): void =>
    onChange({
      ...gridOfSquares(size, pixels),
      left: fraction((grid.left * across) / pixels),
      top: fraction((grid.top * down) / pixels),
    });
  return (
    <div className="fields">
      <NumberField
        spinner
        step="any"
        label="Columns"
        value={grid.columns}
        min={width / most}
        max={width / least}
        onChange={(count) => resize(width / count)}
      />
      <NumberField
        spinner
        step="any"
        label="Rows"
        value={grid.rows}
        min={height / most}
        max={height / least}
        onChange={(count) => resize(height / count)}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels a square"
        unit="px"
        value={across}
        min={least}
        max={most}
        onChange={resize}
      />
      <NumberField
        spinner
        step="any"
        label="Feet a square"
        unit="ft"
        value={feet}
        min={1}
        max={MAX_FEET}
        onChange={onFeet}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels from the left"
        unit="px"
        value={grid.left * across}
        min={-most}
        max={most}
        onChange={(pixels) => onChange({ ...grid, left: fraction(pixels / across) })}
      />
      <NumberField
        spinner
        step="any"
        label="Pixels from the top"
        unit="px"
        value={grid.top * down}
        min={-most}
        max={most}
        onChange={(pixels) => onChange({ ...grid, top: fraction(pixels / down) })}
      />
    </div>
  );
}
