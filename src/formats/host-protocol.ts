import * as z from "zod/mini";

/** The key comes in this header or, where a browser can set none, in this parameter of the address. */
export const KEY_HEADER = "x-weathergage";
export const KEY_PARAMETER = "key";

export const HOW_TO_CONNECT = "To connect, open the link that the weathergage command printed when it started.";

export const hostInfoSchema = z.object({
  /** Set if the command was given a file. It is new with each run, so that a reload does not open the file afresh. */
  battle: z.nullable(z.string()),
  /** Other devices have some way in. */
  isOpenToPlayers: z.boolean(),
});

/** What the host tells a page that has its key. */
export type HostInfo = z.infer<typeof hostInfoSchema>;
