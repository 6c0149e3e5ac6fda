import type { Texture } from "pixi.js";
import { type Context2D, paintCanvas, textureOf } from "../canvas.ts";

function trailTexture(paint: (context: Context2D) => void, colour: string): Texture {
  return textureOf(
    paintCanvas(192, 96, (context) => {
      const fading = context.createLinearGradient(0, 0, 192, 0);
      fading.addColorStop(0, `${colour}00`);
      fading.addColorStop(1, `${colour}90`);
      context.fillStyle = fading;
      paint(context);
    }),
  );
}

export const WAKE = trailTexture((context) => {
  context.globalAlpha = 0.35;
  context.fill(new Path2D("M192 27Q100 24 0 10V86Q100 72 192 69Z"));
  context.globalAlpha = 1;
  // Churned foam along each edge and down the middle, thinning with distance.
  for (let back = 0; back < 190; back += 5)
    for (const side of [-1, 0, 1]) {
      const wobble = Math.sin(back * 1.7 + side * 4);
      const y = 48 + side * (20 + back * 0.1) + wobble * (side ? 1.6 : 11);
      context.beginPath();
      context.ellipse(190 - back, y, side ? 8 : 5, (side ? 2.4 : 1.5) + 0.8 * Math.sin(back * 0.9), -0.1 * side, 0, 7);
      context.fill();
    }
}, "#ffffff");

export const DUST = trailTexture((context) => {
  context.globalAlpha = 0.24;
  for (let back = 8; back < 180; back += 3) {
    const size = 8 + back * 0.08;
    context.beginPath();
    context.ellipse(190 - back, 48 + Math.sin(back * 2.3) * (13 + back * 0.06), size, size, 0, 0, 7);
    context.fill();
  }
}, "#f3e6c8");
