import { BehaviorSubject } from "rxjs";

/** The id of the page at which the company's screen is open, or will open. */
export const shownPage$ = new BehaviorSubject("party");
