import { combineLatest, distinctUntilChanged, map, type Observable } from "rxjs";
import type { Screen } from "../../../view/screen.ts";
import { activeStation } from "../protocol/stations.ts";
import type { ClientState } from "./client-state.ts";

const CHIME = { hertz: [660, 880], seconds: 0.16, loudness: 0.12 };

let sound: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => void (sound ??= new AudioContext()).resume());

function playChime(): void {
  if (!sound) return;
  // Not every phone can.
  if ("vibrate" in navigator) navigator.vibrate([120, 80, 120]);
  for (const [index, frequency] of CHIME.hertz.entries()) {
    const start = sound.currentTime + index * CHIME.seconds;
    const [note, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(CHIME.loudness, start).exponentialRampToValueAtTime(0.001, start + 3 * CHIME.seconds);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 3 * CHIME.seconds);
  }
}

/** Tells a player who is not looking that their turn has come, by a chime and the tab's title. */
export function alertOnOwnTurn(screen$: Observable<Screen>, client$: Observable<ClientState>): void {
  combineLatest([screen$, client$])
    .pipe(
      map(([{ scene }, { seat }]) =>
        activeStation(scene.battle, seat?.station ?? null) ? `${scene.battle.round} ${scene.battle.active}` : null,
      ),
      distinctUntilChanged(),
    )
    .subscribe((turn) => {
      document.title = turn ? "Your turn · Weathergage" : "Weathergage";
      if (turn) playChime();
    });
}
