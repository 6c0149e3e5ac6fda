import { grown, type Rect } from "../../grid/rect.ts";
import type { Brush } from "../canvas.ts";
import { noise, type Soundings } from "../sea/soundings.ts";
import { wash } from "../sea/water.ts";

/** Crests run a little off north and south. */
const SLANT = 0.45;
/** In samples. */
const DUNE_SPACING = 17;
const RIPPLE_PIXELS = 13;

/** A slope beside a crest: how far it reaches downwind, as a share of the spacing, and its colour. */
type Slope = readonly [reach: number, colour: string];

const DUNE: readonly Slope[] = [
  ...[0.08, 0.13, 0.18, 0.23, 0.28, 0.33].map((reach): Slope => [reach, "#7a431a0b"]),
  ...[-0.06, -0.14, -0.22, -0.3, -0.38, -0.46].map((reach): Slope => [reach, "#fff0c40c"]),
];
const RIPPLE: readonly Slope[] = [
  [0.22, "#7a431a1f"],
  [-0.22, "#fff3cf2b"],
];

/** Winding crests that swell and die away, each lit on one side and shaded on the other. */
function paintRidges(brush: Brush, area: Rect, spacing: number, step: number, slopes: readonly Slope[]): void {
  const { x, y, width, height } = grown(area, 2 * spacing);
  const rows = Array.from({ length: Math.ceil(height / step) + 2 }, (_, row) => (Math.floor(y / step) + row) * step);
  for (let ridge = Math.floor((x + SLANT * y) / spacing); ridge * spacing < x + width + SLANT * (y + height); ridge++) {
    const crest = rows.map((down) => {
      const along = down / spacing;
      const sway = 0.5 * noise(ridge / 5, along / 5) + 0.15 * noise(ridge * 3, along / 1.7);
      const size = Math.max(0, 0.55 + 0.8 * noise(ridge * 7, along / 4));
      return { across: (ridge + sway) * spacing - SLANT * down, down, size };
    });
    for (const [reach, colour] of slopes) {
      brush.beginPath();
      for (const { across, down } of crest) brush.lineTo(across, down);
      for (const { across, down, size } of crest.toReversed()) brush.lineTo(across + reach * size * spacing, down);
      brush.fillStyle = colour;
      brush.fill();
    }
  }
}

export function paintDesert(brush: Brush, soundings: Soundings): void {
  const { stride, seen, k } = soundings;
  brush.save();
  const sand = soundings.edged(soundings.field((index) => Number(soundings.beds[index] === "sand")));
  const underGrass = sand.map((level) => 1.5 * level);
  brush.clip(soundings.region(soundings.least(underGrass, soundings.dry), 0.5), "evenodd");
  const light = soundings.field((index, x, y) => (sand[index] ? noise(x / (40 * stride), y / (40 * stride)) : 0));
  // It fades into the pale beach at the water's edge.
  const inland = soundings.blurred(soundings.dry, 2);
  wash(brush, soundings, (index) => {
    const level = light[index] ?? 0;
    return [205 + 7 * level, 166 + 10 * level, 106 + 11 * level, 600 * ((inland[index] ?? 0) - 0.55)];
  });
  paintRidges(brush, seen, DUNE_SPACING * stride, Math.min(stride, 16 / k), DUNE);
  const spacing = Math.max(0.35, 2 ** Math.round(Math.log2(RIPPLE_PIXELS / k)));
  brush.globalAlpha = Math.min(1, 0.9 / spacing);
  if (spacing <= 2) paintRidges(brush, seen, spacing, spacing / 2, RIPPLE);
  brush.restore();
}
