import { BehaviorSubject } from "rxjs";

// What the company's screen and the players' screens need of each other, though either may not have been loaded.

/** Set while the curtain is down and somebody is watching. */
export const curtain$ = new BehaviorSubject<{ lift(this: void): void } | null>(null);

/** The Players dialog was opened from the company's screen, which comes back when that closes. */
export const isVisitingPlayers$ = new BehaviorSubject(false);

/** Some device has typed the short code, and waits for the GM to let it in. */
export const isDeviceWaiting$ = new BehaviorSubject(false);
