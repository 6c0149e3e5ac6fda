import { LIVERIES } from "../../art/liveries.ts";
import type { Context2D } from "../canvas.ts";

export function traceEmblem(context: Context2D, livery: number | null, x: number, y: number, radius: number): void {
  const emblem = LIVERIES[livery ?? -1]?.emblem ?? [];
  context.beginPath();
  for (let index = 0; index < emblem.length; index += 2)
    context.lineTo(x + radius * (emblem[index] ?? 0), y + radius * (emblem[index + 1] ?? 0));
}
