import { fromEvent } from "rxjs";
import type { Bulletin, Request } from "../../players/messages.ts";
import { type Call, type Hail, openChannel, type Speaker } from "../channel.ts";

/** The GM's end of the channel to displays in this browser. Gives the means to speak to them. */
export function serveDisplays(
  speaker: Speaker,
  answer: (request: Request, tell: (bulletin: Bulletin) => void) => void,
): (bulletin: Bulletin) => void {
  const channel = openChannel();
  const tell = (bulletin: Bulletin | null): void => channel.postMessage({ ...speaker, bulletin } satisfies Call);
  fromEvent<MessageEvent<Hail | Call>>(channel, "message").subscribe(({ data }) => {
    if ("to" in data && (data.to.tab ?? speaker.tab) === speaker.tab && (data.to.run ?? speaker.run) === speaker.run)
      answer(data.request, tell);
  });
  fromEvent(window, "pagehide").subscribe(() => tell(null));
  return tell;
}
