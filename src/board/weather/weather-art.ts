import { paintCanvas } from "../canvas.ts";
import { FOAM, INK, TYPEFACE } from "../colours.ts";
import { hashAt } from "../noise.ts";
import { disc, fill, stroke, withStops } from "./painting.ts";

export const CLEARING = disc([0, "#000"], [0.6, "#000000e8"], [0.85, "#00000080"], [1, "#00000000"]);
// A thin bright orange over a blue sea would make grey, so these darken as they fade.
export const LAMPLIGHT = disc(
  [0, "#ffc260d8"],
  [0.3, "#d98a2cb8"],
  [0.6, "#8a4a1490"],
  [0.88, "#4a240a58"],
  [1, "#2a140600"],
);
export const FIRELIGHT = disc(
  [0, "#ffa040e8"],
  [0.3, "#e05a18c8"],
  [0.6, "#8e280ca0"],
  [0.88, "#4a120660"],
  [1, "#2a0a0400"],
);
export const SUNSET = disc([0, "#f0803aa8"], [0.45, "#a83a4860"], [1, "#5a1c4800"]);
export const MIST_BANK = disc([0, "#eef3f5b0"], [0.5, "#eef3f560"], [1, "#eef3f500"]);
export const STORM_CLOUD = disc([0, "#050c1490"], [0.5, "#050c1450"], [1, "#050c1400"]);
export const LANTERN = disc(
  [0, "#fffdf0"],
  [0.13, "#ffeeb0"],
  [0.2, "#ffc860b0"],
  [0.5, "#ffb04040"],
  [1, "#ffa03000"],
);

function glintOf(colour: string): HTMLCanvasElement {
  return paintCanvas(48, 12, (context) => {
    fill(context, "M0 5Q22 0 42 4Q22 6 0 5ZM14 10Q32 7 48 9Q32 12 14 10Z", colour);
  });
}

export const GOLD_GLINT = glintOf("#ffd98a");
export const SILVER_GLINT = glintOf("#cfe0ff");

/** A long wave that runs along the x axis: a pale back, and a dark trough ahead of it. */
export const SWELL = paintCanvas(64, 128, (context) => {
  context.drawImage(disc([0, "#8fc4cc50"], [1, "#8fc4cc00"]), 0, 0, 40, 128);
  context.drawImage(disc([0, "#020e18c0"], [0.5, "#020e1870"], [1, "#020e1800"]), 22, 0, 42, 128);
});

/** Water that is thrown along the x axis. */
export const SPRAY = paintCanvas(96, 128, (context) => {
  context.drawImage(disc([0, `${FOAM}f0`], [0.5, `${FOAM}90`], [1, `${FOAM}00`]), 4, 10, 50, 108);
  for (let drop = 0; drop < 150; drop++) {
    const [out, angle] = [hashAt(drop, 1), (hashAt(drop, 2) - 0.5) * 2.6];
    stroke(context, `M${24 + 68 * out * Math.cos(angle)} ${64 + 62 * out * Math.sin(angle)}h1`, FOAM, 5 - 4 * out);
  }
});

export const UNSEEN_TAG = paintCanvas(312, 54, (context) => {
  stroke(context, "M27 27H285", `${INK}e0`, 54);
  Object.assign(context, { font: `italic 36px "${TYPEFACE}"`, textAlign: "center", fillStyle: "#c5d3f5" });
  context.fillText("Unseen by players", 156, 38, 280);
});

export const RAINDROP = paintCanvas(64, 4, (context) => {
  const streak = withStops(context.createLinearGradient(0, 0, 64, 0), [
    [0, "#dcecf500"],
    [1, "#dcecf5"],
  ]);
  fill(context, "M0 1.6L63 0.8V3.2L0 2.4Z", streak);
});

/** A breaking wave that runs along the x axis, with its trough ahead of it and spent foam behind. */
export const WHITECAP = paintCanvas(96, 160, (context) => {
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
