import {
  combineLatest,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  map,
  type Observable,
  withLatestFrom,
} from "rxjs";
import type { Screen } from "../../../view/screen.ts";
import type { ClientState } from "../player/client-state.ts";
import { activeStation, isOwnQuestion, turnKey } from "../protocol/stations.ts";

const CHIME = { hertz: [660, 880], seconds: 0.16, loudness: 0.12 };

let sound: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => void (sound ??= new AudioContext()).resume());

function buzz(pattern: number[]): void {
  // Not every phone can.
  if (sound && "vibrate" in navigator) navigator.vibrate(pattern);
}

function playChime(): void {
  if (!sound) return;
  buzz([120, 80, 120]);
  for (const [index, frequency] of CHIME.hertz.entries()) {
    const start = sound.currentTime + index * CHIME.seconds;
    const [note, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(CHIME.loudness, start).exponentialRampToValueAtTime(0.001, start + 3 * CHIME.seconds);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 3 * CHIME.seconds);
  }
}

/** Tells a player who is not looking of their turn, of a question, and of what happens to their character. */
export function alertPlayer(screen$: Observable<Screen>, client$: Observable<ClientState>): void {
  const turn$ = combineLatest([screen$, client$]).pipe(
    map(([{ scene }, { seat }]) => (activeStation(scene.battle, seat?.station ?? null) ? turnKey(scene.battle) : null)),
    distinctUntilChanged(),
  );
  const question$ = client$.pipe(
    map(({ question, seat }) => (isOwnQuestion(question, seat?.station) ? question?.id : null)),
    distinctUntilChanged(),
  );
  combineLatest([turn$, question$]).subscribe(([turn, question]) => {
    document.title = `${question ? "Your answer · " : turn ? "Your turn · " : ""}Weathergage`;
  });
  turn$.subscribe((turn) => turn && playChime());
  // In their own turn a player is looking already, and a chime for each roll would only annoy the table.
  question$.pipe(withLatestFrom(turn$)).subscribe(([question, turn]) => question && (turn ? buzz([60]) : playChime()));
  client$.pipe(distinctUntilKeyChanged("news")).subscribe(({ news }) => news.length > 0 && buzz([60]));
}
