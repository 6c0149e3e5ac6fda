import { type Context2D, paintCanvas } from "../canvas.ts";
import { FOAM, INK } from "../colours.ts";
import { hashAt } from "../noise.ts";
import { disc, fill, stroke, withStops } from "./painting.ts";

function timber(context: Context2D, path: string, width: number): void {
  stroke(context, path, INK, width + 3);
  stroke(context, path, "#a8763f", width);
  stroke(context, path, "#d3a565", width / 3);
}

export const SCORCH = disc([0, "#140a06"], [0.6, "#140a06d8"], [1, "#140a0600"]);
export const EMBER = disc([0, "#ffd27ad0"], [0.35, "#ff7a2670"], [1, "#ff401000"]);
export const SPARK = disc([0, "#fff6c8"], [0.3, "#ffb040"], [0.5, "#ff701860"], [1, "#ff401000"]);

/** Billows, each paler on one side. */
export const SMOKE = paintCanvas(128, 128, (context) => {
  const [dark, pale] = [
    disc([0, "#1e1b1af0"], [0.6, "#262220b0"], [1, "#26222000"]),
    disc([0, "#8a807890"], [1, "#8a807800"]),
  ];
  for (let billow = 0; billow < 9; billow++) {
    const [out, size] = [30 * (1 - billow / 11), 46 + 20 * hashAt(billow, 1)];
    const [x, y] = [64 + out * Math.cos(billow * 2.4) - size / 2, 64 + out * Math.sin(billow * 2.4) - size / 2];
    context.drawImage(dark, x, y, size, size);
    context.drawImage(pale, x + size * 0.08, y + size * 0.08, size * 0.62, size * 0.62);
  }
});

const FLAME_OUTLINES = [
  "M4 28C4 8 26 4 42 11C52 15 58 6 72 7C63 13 62 20 70 23C78 26 86 22 95 18C86 36 74 32 64 37C60 40 66 46 72 48C54 51 52 42 42 46C24 53 4 48 4 28Z",
  "M4 28C4 10 20 6 34 8C42 9 46 6 50 2C52 12 56 16 66 18C80 21 80 34 95 38C78 44 70 34 60 40C50 46 40 52 26 50C12 48 4 42 4 28Z",
  "M4 28C4 12 18 5 34 9C50 13 56 20 68 16C74 14 78 11 82 8C82 20 74 26 76 29C80 32 86 31 92 30C80 44 62 40 52 43C56 48 58 51 60 54C40 48 4 58 4 28Z",
];

/** Each points along the x axis, and is hottest at its root. */
export const FLAMES = FLAME_OUTLINES.map((outline) =>
  paintCanvas(96, 56, (context) => {
    const heat = withStops(context.createRadialGradient(22, 28, 2, 34, 28, 58), [
      [0, "#fffbe0"],
      [0.22, "#ffdf58"],
      [0.48, "#ff9018"],
      [0.8, "#e03a10d0"],
      [1, "#9c1c0a50"],
    ]);
    Object.assign(context, { shadowColor: "#ff5a10", shadowBlur: 5 });
    fill(context, outline, heat);
    // The root fades out, so that several flames run together.
    const root = withStops(context.createLinearGradient(2, 0, 26, 0), [
      [0, "#000"],
      [1, "#00000000"],
    ]);
    Object.assign(context, { shadowBlur: 0, globalCompositeOperation: "destination-out" });
    fill(context, "M0 0H26V56H0Z", root);
    context.globalCompositeOperation = "source-over";
  }),
);

/** Deep at the stern, which is to the left, with a foaming edge where it runs up the deck. */
export const FLOODWATER = paintCanvas(160, 64, (context) => {
  const water = withStops(context.createLinearGradient(0, 0, 160, 0), [
    [0, "#0a3850"],
    [0.6, "#125c7ef0"],
    [1, "#2f8cb0c8"],
  ]);
  const front = "M132 3C150 8 140 18 152 26C162 34 144 42 148 50C148 58 140 60 128 61";
  fill(context, `${front}C90 63 50 63 26 59C6 56 2 46 2 32C2 18 6 8 26 5C50 1 90 1 132 3Z`, water);
  stroke(context, front, FOAM, 4);
  for (let ripple = 0; ripple < 12; ripple++)
    stroke(context, `M${12 + 10 * ripple} ${12 + 40 * hashAt(ripple, 3)}q4 -4 8 0t8 0`, `${FOAM}b0`, 1.4);
});

export const CASK = paintCanvas(40, 32, (context) => {
  const staves = "M5 7Q20 0 35 7V25Q20 32 5 25Z";
  fill(context, staves, "#b9854a");
  stroke(context, `${staves}M12 5V27M28 5V27`, INK, 2.4);
});

/** Torn canvas, cordage and splinters, which cover a stretch of deck from rail to rail. */
export const TANGLE = paintCanvas(112, 128, (context) => {
  const canvas = "M8 14L40 22L66 6L102 18L94 48L108 74L88 88L98 116L60 106L44 122L12 108L22 80L4 60L20 42Z";
  fill(context, canvas, "#ddd2b4");
  fill(context, "M20 42L70 30L40 58ZM22 80L84 62L56 92ZM66 6L80 44L102 18Z", "#a89a78");
  stroke(context, canvas, INK, 2.4);
  stroke(context, "M4 30Q60 10 70 60T108 100M6 100Q30 50 60 76T106 36M30 4Q10 70 76 124", "#4a3620", 2.4);
  timber(context, "M10 70L46 112M70 20L104 60", 5);
});

export const FOAM_RING = paintCanvas(128, 128, (context) => {
  context.drawImage(disc([0.55, `${FOAM}00`], [0.82, `${FOAM}58`], [1, `${FOAM}00`]), 0, 0);
  context.strokeStyle = FOAM;
  for (let fleck = 0; fleck < 26; fleck++) {
    context.lineWidth = 1 + 3 * hashAt(fleck, 4);
    context.beginPath();
    context.arc(64, 64, 44 + 16 * hashAt(fleck, 5), fleck * 2.4, fleck * 2.4 + 0.1 + 0.4 * hashAt(fleck, 6));
    context.stroke();
  }
});

/** It lies along the x axis from its stump, with a yard, a torn sail and trailing lines. */
export const FALLEN_MAST = paintCanvas(256, 160, (context) => {
  stroke(
    context,
    "M14 80Q90 20 168 18M14 80Q80 140 150 146M40 80Q150 120 244 82M168 18Q226 34 244 80",
    `${INK}c0`,
    1.6,
  );
  const sail = "M168 20L150 142L128 132L118 142L108 118L90 114L104 98L84 84L102 72L96 48L118 50L124 28L142 36Z";
  fill(context, sail, "#e9dfc4");
  fill(context, "M164 46L112 62L160 70ZM157 96L104 100L153 120Z", "#b9ab88");
  stroke(context, sail, INK, 2);
  timber(context, "M22 80L246 82", 10);
  timber(context, "M169 16L149 146", 6);
  timber(context, "M214 52L226 110", 4);
  fill(context, "M26 73L6 70L16 78L2 82L16 84L8 92L26 87Z", "#f0d9a6");
  stroke(context, "M26 73L6 70L16 78L2 82L16 84L8 92L26 87", INK, 1.6);
});

export const BROKEN_RUDDER = paintCanvas(96, 64, (context) => {
  stroke(context, "M94 32Q74 46 56 30", `${INK}d0`, 1.6);
  const blade = "M8 20L52 16L60 22L52 26L62 32L52 36L57 43L12 46Q4 34 8 20Z";
  fill(context, blade, "#a8763f");
  stroke(context, `${blade}M8 29L52 26M9 38L52 36`, INK, 1.8);
  stroke(context, "M20 19L22 45M40 17L42 44", "#39434a", 3.5);
  timber(context, "M66 12L84 6M62 54L78 58", 3);
});

export const SWIMMER = paintCanvas(48, 48, (context) => {
  stroke(context, "M36 7L22 17V31L36 41", INK, 9);
  stroke(context, "M36 7L22 17V31L36 41", "#e8b88a", 5);
  stroke(context, "M22 16V32", "#f4efe2", 9);
  stroke(context, "M25 24h.1", INK, 16);
  stroke(context, "M25 24h.1", "#c8452f", 12);
});
