import type { Observable } from "rxjs";
import type { Standing } from "../../panels/players/audience.ts";
import type { Bulletin, Request } from "../../players/messages.ts";

/** A players' screen's line to the GM's page. */
export interface Link {
  readonly bulletins$: Observable<Bulletin>;
  readonly standing$: Observable<Standing>;
  ask(request: Request): void;
}
