import * as z from "zod/mini";
import type { RejectionReason } from "../protocol/seat-list.ts";

// What the two ends of a line say to each other about the line itself. A guest's first message is its `JoinRequest`.

/** The GM's page answers each at once. It tells how long the one before took. */
export const heartbeatShape = z.object({ kind: z.literal("heartbeat"), lastMs: z.number() });

export type LineMessage =
  | { readonly kind: "heartbeat" }
  /** A typed code waits for the GM. */
  | { readonly kind: "confirming" }
  /** Sent again whenever the link's key changes. */
  | { readonly kind: "accepted"; readonly key: string }
  | { readonly kind: "rejected"; readonly reason: RejectionReason };

/** A line is slow if a message takes longer than this there and back. */
export const SLOW_MS = 1500;
