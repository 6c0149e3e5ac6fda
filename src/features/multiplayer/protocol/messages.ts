import * as z from "zod/mini";
import type { Cell } from "../../../grid/facing.ts";
import type { Rect } from "../../../grid/rect.ts";
import { MAX_COORDINATE } from "../../../rules/limits.ts";
import {
  appointOrderSchema,
  endEffectOrderSchema,
  endTurnOrderSchema,
  roleOrderSchema,
  tableOrderSchema,
  type UnitOrder,
  unitOrderSchema,
} from "../../../rules/orders.ts";
import type { Refusal } from "../../../rules/refusal.ts";
import type { PublicCompany } from "../../../view/players/public-company.ts";
import type { PublicQuestion } from "../../../view/players/public-question.ts";
import type { StateDelta } from "../../../view/players/public-types.ts";
import { LONGEST_PLAYER_NAME } from "./device.ts";
import type { PlayerStation } from "./stations.ts";

export const CAMERA_MODES = ["follow", "mirror", "locked", "deck"] as const;
const MAX_STANDING_ANSWERS = 30;

const word = z.string().check(z.maxLength(200));
const feet = z.number().check(z.gte(-60 * MAX_COORDINATE), z.lte(60 * MAX_COORDINATE));
const point = z.object({ x: feet, y: feet });

export const displaySettingsShape = z.object({
  curtain: z.boolean(),
  camera: z.enum(CAMERA_MODES),
  /** What a locked camera shows, in feet. */
  view: z.nullable(z.extend(point, { width: feet, height: feet })),
  /** The ship whose deck is held still. */
  deck: z.nullable(z.string()),
  /** The whole battle is shown for now, whatever the camera. */
  overview: z.boolean(),
  /** The screen's diagonal, if a square is to measure an inch. */
  inches: z.nullable(z.number()),
});

/** How the GM has set the players' screen. */
export type DisplaySettings = Readonly<z.infer<typeof displaySettingsShape>>;

export const DEFAULT_DISPLAY_SETTINGS: DisplaySettings = {
  curtain: false,
  camera: "follow",
  view: null,
  deck: null,
  overview: false,
  inches: null,
};

const order = z.union([
  unitOrderSchema,
  endTurnOrderSchema,
  roleOrderSchema,
  appointOrderSchema,
  endEffectOrderSchema,
  tableOrderSchema,
]);

const faces = z.readonly(z.array(z.int()));
/** Yes or no, or a roll. Only the GM may add advantage or a bonus to one. */
const answer = z.union([
  z.boolean(),
  faces,
  z.object({ faces: z.optional(faces), total: z.optional(z.int()) }),
  z.null(),
]);

/** Identifies one state of what the players know: which load of the GM's page, and how many deltas it has sent. */
const version = z.object({ pageLoad: word, count: z.int() });
export type StateVersion = Readonly<z.infer<typeof version>>;

export const joinRequestShape = z.object({
  /** The device's own secret, by which it gets its seat back. */
  token: z.string().check(z.minLength(16), z.maxLength(64)),
  /** The key of its link, or nothing if it has typed the short code. */
  code: word,
  name: z.string().check(z.trim(), z.maxLength(LONGEST_PLAYER_NAME)),
  display: z.boolean(),
});
export type JoinRequest = Readonly<z.infer<typeof joinRequestShape>>;

export const playerPreferencesShape = z.object({
  /** The player is asked for each of their character's rolls. */
  ownDice: z.boolean(),
  /** The reactions that are always or never taken, each by the word that takes it. */
  reactions: z.array(z.object({ name: word, takes: z.boolean() })).check(z.maxLength(MAX_STANDING_ANSWERS)),
});
export type PlayerPreferences = Readonly<z.infer<typeof playerPreferencesShape>>;

export const DEFAULT_PLAYER_PREFERENCES: PlayerPreferences = { ownDice: false, reactions: [] };

/** A request that has an id is answered, and is carried out only once. */
const id = z.optional(word);

/** Every message that a player's device can send. Any other field is dropped. */
export const playerMessageShape = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("hello"), version: z.nullable(version) }),
  z.object({ kind: z.literal("order"), id: word, version, order }),
  z.object({ kind: z.literal("preview"), choice: z.nullable(word), order: z.nullable(unitOrderSchema) }),
  z.object({ kind: z.literal("picture"), id: word, from: z.int().check(z.gte(0)) }),
  z.object({ kind: z.literal("ready"), id, on: z.boolean(), turn: z.optional(z.string()) }),
  z.object({ kind: z.literal("take-character"), id, unit: z.nullable(word) }),
  z.object({ kind: z.literal("preferences"), id, preferences: playerPreferencesShape }),
  z.object({ kind: z.literal("reply"), id, question: word, answer }),
  z.object({ kind: z.literal("company") }),
  z.object({ kind: z.literal("hit-die"), id, left: z.int(), face: z.optional(z.int()) }),
  z.object({ kind: z.literal("ping"), at: point }),
  z.object({ kind: z.literal("ruler"), ends: z.nullable(z.tuple([point, point])) }),
]);
export type PlayerMessage = Readonly<z.infer<typeof playerMessageShape>>;

/** The messages that change something, and so must be neither lost nor repeated. */
export type PlayerRequest = Extract<
  PlayerMessage,
  { kind: "order" | "ready" | "take-character" | "preferences" | "reply" | "hit-die" }
>;

export type OrderMessage = Extract<PlayerMessage, { kind: "order" }>;

export interface AnswerMessage {
  readonly kind: "answer";
  readonly id: string;
  readonly refusal: Refusal | null;
  /** It was refused only for being given on an earlier state of the battle. */
  readonly isStale?: boolean | undefined;
  /** The line of a secret roll, which only its player and the GM see. */
  readonly secret?: string | undefined;
}

export type PictureRequest = Extract<PlayerMessage, { kind: "picture" }>;

export type HitDieMessage = Extract<PlayerMessage, { kind: "hit-die" }>;

/** The GM's current company. It is sent whenever it changes, and to a screen that asks for it. */
export interface CompanyMessage {
  readonly kind: "company";
  readonly company: PublicCompany | null;
  /** The GM has its screen open. */
  readonly isOnScreen: boolean;
}

export type ReplyMessage = Extract<PlayerMessage, { kind: "reply" }>;

/** The question that the table waits on. Its id is new each time that it is put. */
export interface OpenQuestion extends PublicQuestion {
  readonly id: string;
}

/** A player's own seat. */
export interface OwnSeat {
  readonly name: string;
  readonly station: PlayerStation | null;
  readonly ready: boolean;
  readonly preferences: PlayerPreferences;
  /** The characters that other players hold. */
  readonly taken: readonly { readonly unit: string; readonly player: string }[];
}

export interface RosterEntry {
  readonly name: string;
  /** "Maren", or "Tern: Helm". */
  readonly playing: string | null;
  readonly line: "here" | "slow" | "away";
}

export const CHUNK_BYTES = 32_768;

/** The bytes of a picture from the offset `from`, or none if the players may not have it. */
export interface PictureChunk extends PictureRequest {
  /** Of the whole picture. */
  readonly size: number;
  readonly type: string;
  readonly bytes: ArrayBuffer | null;
}

/** A ping, or a ruler. Places are in feet. */
export type PingOrRuler =
  | { readonly kind: "ping"; readonly at: Cell; readonly by: string | null }
  | { readonly kind: "ruler"; readonly ends: readonly [Cell, Cell] | null };

/** Every message that the GM's page sends. */
export type GmMessage =
  | PingOrRuler
  | { readonly kind: "delta"; readonly version: StateVersion; readonly delta: StateDelta }
  | { readonly kind: "settings"; readonly settings: DisplaySettings }
  /** What the GM is looking at, in feet. */
  | { readonly kind: "camera"; readonly view: Rect }
  | { readonly kind: "preview"; readonly choice: string | null; readonly order: UnitOrder | null }
  | PictureChunk
  | CompanyMessage
  | ({ readonly kind: "seat" } & OwnSeat)
  | { readonly kind: "question"; readonly question: OpenQuestion | null }
  | { readonly kind: "roster"; readonly players: readonly RosterEntry[] }
  | AnswerMessage;
