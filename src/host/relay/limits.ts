export interface RelayLimits {
  readonly rooms: number;
  /** The connections of one room's guests. */
  readonly seats: number;
  /** A connection that has been sent nothing for this long is closed. */
  readonly idleSeconds: number;
}

export const DEFAULT_LIMITS: RelayLimits = { rooms: 1000, seats: 48, idleSeconds: 2 * 60 * 60 };

/** These keep one address from using up what the others need. A club or a household shares one. */
export const PER_ADDRESS = { connections: 200, connectionsAMinute: 600, rooms: 20, seatsInARoom: 32 };

export const RATES = {
  gm: { messagesASecond: 2000, bytesAMinute: 256 * 2 ** 20 },
  guest: { messagesASecond: 100, bytesAMinute: 2 * 2 ** 20 },
};

/**
 * A connection that falls this far behind is closed, or those that never read would fill the memory. Each is allowed
 * less while all of them together are past `inAll`.
 */
export const UNSENT_BYTES = { each: 8 * 2 ** 20, inAll: 128 * 2 ** 20, eachWhenShort: 256 * 2 ** 10 };
