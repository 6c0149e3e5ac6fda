import type { Texture } from "pixi.js";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";
import { FOAM, INK } from "../colours.ts";
import { hashAt } from "../noise.ts";

type Stops = readonly (readonly [number, string])[];

function picture(width: number, height: number, paint: (context: Context2D) => void): Texture {
  return textureOf(paintCanvas(width, height, paint));
}

function fill(context: Context2D, path: string, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

function stroke(context: Context2D, path: string, colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  context.stroke(new Path2D(path));
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  return gradient;
}

function timber(context: Context2D, path: string, width: number): void {
  stroke(context, path, INK, width + 3);
  stroke(context, path, "#a8763f", width);
  stroke(context, path, "#d3a565", width / 3);
}

/** A soft round patch, coloured from its middle outward. */
function disc(...stops: Stops): HTMLCanvasElement {
  return paintCanvas(128, 128, (context) => {
    fill(context, "M0 0H128V128H0Z", withStops(context.createRadialGradient(64, 64, 0, 64, 64, 64), stops));
  });
}

export const CLEARING = disc([0, "#000"], [0.6, "#000000e8"], [0.85, "#00000080"], [1, "#00000000"]);
export const LAMPLIGHT = disc([0, "#ffc56690"], [0.45, "#ffab4a50"], [1, "#ff902000"]);
export const FIRELIGHT = disc([0, "#ff9a38b0"], [0.45, "#ff6a2060"], [1, "#ff401000"]);
export const MIST_BANK = disc([0, "#eef3f5b0"], [0.5, "#eef3f560"], [1, "#eef3f500"]);
export const STORM_CLOUD = disc([0, "#050c1490"], [0.5, "#050c1450"], [1, "#050c1400"]);

export const SHADE = textureOf(disc([0, "#050b1e"], [0.62, "#050b1ee0"], [1, "#050b1e00"]));
export const SMOKE = textureOf(disc([0, "#35302dd0"], [0.5, "#4a454290"], [1, "#5a555200"]));
export const EMBER = textureOf(disc([0, "#ffd27ad0"], [0.4, "#ff7a2680"], [1, "#ff401000"]));
export const LANTERN = textureOf(
  disc([0, "#fffdf0"], [0.13, "#ffeeb0"], [0.2, "#ffc860b0"], [0.5, "#ffb04040"], [1, "#ffa03000"]),
);

/** Its tip points along the x axis. */
export const FLAME = picture(96, 48, (context) => {
  fill(
    context,
    "M4 24C4 6 26 2 42 9C52 13 58 6 70 8C63 12 62 17 70 20C78 23 86 22 94 25C80 32 72 29 64 33C60 36 66 40 72 42C54 44 52 38 42 41C24 47 4 42 4 24Z",
    "#e8431a",
  );
  fill(context, "M8 24C8 11 24 8 37 14C47 19 58 19 74 25C58 31 48 30 38 35C24 41 8 37 8 24Z", "#ff9a24");
  fill(context, "M12 24C12 16 22 14 30 19C36 22 42 23 50 25C42 27 36 28 30 31C22 35 12 32 12 24Z", "#fff0a8");
});

export const RAINDROP = picture(64, 4, (context) => {
  const streak = withStops(context.createLinearGradient(0, 0, 64, 0), [
    [0, "#dcecf500"],
    [1, "#dcecf5"],
  ]);
  fill(context, "M0 1.6L63 0.8V3.2L0 2.4Z", streak);
});

/** A breaking wave that runs along the x axis, with its trough ahead of it and spent foam behind. */
export const WHITECAP = picture(96, 160, (context) => {
  const crest = "M46 6Q66 26 64 48Q80 66 72 88Q78 116 60 130Q58 146 44 154";
  for (const width of [30, 20, 10]) {
    context.translate(3, 0);
    stroke(context, "M58 24Q88 80 56 138", "#04202e12", width);
  }
  context.resetTransform();
  const back = withStops(context.createLinearGradient(38, 0, 78, 0), [
    [0, `${FOAM}00`],
    [1, `${FOAM}58`],
  ]);
  fill(context, `${crest}Q4 130 4 80Q4 30 46 6Z`, back);
  fill(context, `${crest}Q54 138 53 126Q68 110 62 90Q69 68 56 52Q58 28 46 6Z`, FOAM);
  context.fillStyle = `${FOAM}b0`;
  for (let fleck = 0; fleck < 46; fleck++) {
    const y = 22 + 116 * hashAt(fleck, 1);
    const x = 64 - ((y - 80) / 17) ** 2 - 36 * hashAt(fleck, 2) ** 2;
    context.fillRect(x - 3, y, 2 + 6 * hashAt(fleck, 3), 1.4);
  }
});

export const FLOODWATER = picture(160, 64, (context) => {
  const water = withStops(context.createLinearGradient(0, 0, 160, 0), [
    [0, "#0f5f86e6"],
    [0.7, "#2f9cc4b0"],
    [1, "#7fd0e860"],
  ]);
  const edge =
    "M4 32C4 10 14 5 40 4C80 2 110 3 134 6C150 10 142 20 152 28C160 36 144 42 146 50C146 60 120 61 80 61C30 62 4 60 4 32Z";
  fill(context, edge, water);
  stroke(context, edge, `${FOAM}a0`, 1.6);
  for (const [x, y] of [
    [22, 20],
    [52, 42],
    [70, 16],
    [96, 34],
    [120, 18],
    [116, 48],
    [24, 46],
  ])
    stroke(context, `M${x} ${y}q4 -4 8 0t8 0`, `${FOAM}c0`, 1.4);
});

export const FOAM_RING = picture(64, 64, (context) => {
  stroke(context, "M32 4A28 28 0 0 1 60 32M56 46A28 28 0 0 1 14 53M6 42A28 28 0 0 1 22 6", FOAM, 3);
});

/** It lies along the x axis from its stump, with a yard, a torn sail and trailing lines. */
export const FALLEN_MAST = picture(256, 160, (context) => {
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

export const BROKEN_RUDDER = picture(96, 64, (context) => {
  stroke(context, "M94 32Q74 46 56 30", `${INK}d0`, 1.6);
  const blade = "M8 20L52 16L60 22L52 26L62 32L52 36L57 43L12 46Q4 34 8 20Z";
  fill(context, blade, "#a8763f");
  stroke(context, `${blade}M8 29L52 26M9 38L52 36`, INK, 1.8);
  stroke(context, "M20 19L22 45M40 17L42 44", "#39434a", 3.5);
  timber(context, "M66 12L84 6M62 54L78 58", 3);
});

export const SWIMMER = picture(48, 48, (context) => {
  stroke(context, "M36 7L22 17V31L36 41", INK, 9);
  stroke(context, "M36 7L22 17V31L36 41", "#e8b88a", 5);
  stroke(context, "M22 16V32", "#f4efe2", 9);
  stroke(context, "M25 24h.1", INK, 16);
  stroke(context, "M25 24h.1", "#c8452f", 12);
});
