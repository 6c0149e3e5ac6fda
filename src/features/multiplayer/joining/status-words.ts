import type { ConnectionStatus } from "../player/client-state.ts";

interface StatusWords {
  readonly text: string;
  /** The join form is shown, with or without its field for a code. Otherwise the page goes on trying by itself. */
  readonly form?: "name" | "name and code";
}

export const STATUS_WORDS: Readonly<Record<ConnectionStatus, StatusWords>> = {
  "not-joined": { text: "", form: "name" },
  connecting: { text: "Connecting to the table…" },
  connected: { text: "Loading the battle…" },
  confirming: { text: "Waiting for the GM to let you in. Tell them this number, which their screen shows too." },
  "gm-away": { text: "Waiting for the GM's page…" },
  "room-full": { text: "There is no room for another connection just now. Trying again…" },
  idle: {
    text: "Nothing has happened here for a long while, so the line was closed. Join again when the GM is back.",
    form: "name",
  },
  full: { text: "Every seat is taken. Ask the GM to free one.", form: "name" },
  declined: { text: "The GM did not let this device in.", form: "name and code" },
  removed: { text: "The GM has taken you off this table.", form: "name and code" },
  "wrong-code": {
    text: "No open table has that code. It is under Invite, on the GM's screen.",
    form: "name and code",
  },
  "cut-link": {
    text: "This link has been cut off. Copy the whole of it and paste it here, or ask the GM to send it again.",
    form: "name and code",
  },
  "old-link": { text: "This link has been replaced. Ask the GM for the new one.", form: "name and code" },
  "wrong-gm": {
    text: "The page that answered is not the GM's whom this link names, so it was told nothing. Ask the GM for the link again.",
    form: "name and code",
  },
};

export function needsToJoin(status: ConnectionStatus): boolean {
  return STATUS_WORDS[status].form !== undefined;
}

/** The join screen has the whole page. */
export function showsJoinScreen(status: ConnectionStatus): boolean {
  return needsToJoin(status) || status === "confirming";
}
