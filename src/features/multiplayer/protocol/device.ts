// The join form needs these before the rest of the app has loaded, so this file imports nothing.

export const LONGEST_PLAYER_NAME = 24;
export const DISPLAY_PREFIX = "tv";

/** One device may be both a player's and the table's screen, with a seat as each. */
export function tokenFor(device: string, display: boolean): string {
  return display ? `${DISPLAY_PREFIX}${device}` : device;
}
