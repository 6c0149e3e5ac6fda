import type { PublicCompany } from "../../../view/players/public-company.ts";
import type { Screen } from "../../../view/screen.ts";
import type {
  DisplaySettings,
  OpenQuestion,
  OwnSeat,
  PlayerPreferences,
  ReplyMessage,
  RosterEntry,
} from "../protocol/messages.ts";
import type { RejectionReason } from "../protocol/seat-list.ts";
import type { Unanswered } from "./outbox.ts";

/** `gm-away` means that the host, if there is one, answers, but the GM's page does not. */
export type ConnectionStatus =
  | "not-joined"
  | "connecting"
  | "gm-away"
  | "room-full"
  | "confirming"
  | "connected"
  | "wrong-code"
  | "cut-link"
  | "wrong-gm"
  | "idle"
  | RejectionReason;

export interface LineState {
  readonly status: ConnectionStatus;
  readonly isSlow: boolean;
}

/** All that a players' screen shows besides the battle. */
export interface ClientState extends LineState {
  readonly unanswered: readonly Unanswered[];
  /** Why a request was not carried out, until the player next touches the screen. */
  readonly failure: string | null;
  /** It is one player's, and has room for the whole battle. */
  readonly isLaptop: boolean;
  readonly roster: readonly RosterEntry[];
  /** It is the screen that the whole table watches, and not one player's. */
  readonly display: boolean;
  readonly settings: DisplaySettings;
  /** A battle has been received, and is on the map. */
  readonly inBattle: boolean;
  readonly company: PublicCompany | null;
  /** The GM has the company's screen open. */
  readonly isCompanyOnScreen: boolean;
  readonly seat: OwnSeat | null;
  /** The question that the table waits on, whoever it is for. */
  readonly question: OpenQuestion | null;
  /** What has happened to this player's character in others' turns, since they last touched the screen. */
  readonly news: readonly string[];
  readonly pixelsPerFoot: number;
}

export interface JoinDetails {
  readonly name: string;
  /** What follows the `#` of its link, or the short code as it was typed. */
  readonly code: string;
  readonly display: boolean;
}

export interface ClientControls {
  /** Takes a device that joined as the table's screen back to the join form. `null` on a page that has no such form. */
  readonly stopDisplaying: (() => void) | null;
  /** Drops the requests that wait for the line, and have never been sent. */
  takeBackUnsent(): void;
  setReady(on: boolean): void;
  /** With `null`, it gives the character up. */
  takeCharacter(unit: string | null): void;
  /** `left` is how many the character has before it, and `face` what a real die shows. */
  spendHitDie(left: number, face?: number): void;
  changePreferences(changes: Partial<PlayerPreferences>): void;
  reply(question: OpenQuestion, answer: ReplyMessage["answer"]): void;
}

export interface PlayerScreenProps {
  readonly screen: Screen;
  readonly client: ClientState;
  readonly controls: ClientControls;
}
