import * as z from "zod/mini";

/** `GET` tells of every way in. `PUT` and `DELETE` of a way's name under it open and close that way. */
export const WAYS_PATH = "ways/";

/** The local network, a quick tunnel, and the listener for a tunnel or proxy of the GM's own. */
export const WAYS = ["lan", "tunnel", "proxy"] as const;
export type WayName = (typeof WAYS)[number];

const wayShape = z.union([
  z.object({ status: z.enum(["closed", "downloading", "opening"]) }),
  /** An `interrupted` tunnel has lost Cloudflare, and is trying to get it back. */
  z.object({ status: z.enum(["open", "interrupted"]), addresses: z.array(z.string()) }),
  z.object({ status: z.literal("failed"), reason: z.string(), detail: z.optional(z.string()) }),
]);

export type WayState = z.infer<typeof wayShape>;

export const waysInShape = z.object({
  /** New with each run of the host. */
  run: z.string(),
  /** The host was started with `--lan`, which no page can turn off. */
  isLanFixed: z.boolean(),
  lan: wayShape,
  tunnel: wayShape,
  proxy: wayShape,
});

/** How players can reach the GM's own host just now. */
export type WaysIn = z.infer<typeof waysInShape>;

/** Whether it is open, or on its way to being so. */
export function isInUse({ status }: WayState): boolean {
  return status !== "closed" && status !== "failed";
}
