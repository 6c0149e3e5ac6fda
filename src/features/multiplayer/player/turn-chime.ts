const CHIME = { hertz: [660, 880], seconds: 0.16, loudness: 0.12 };

let sound: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => void (sound ??= new AudioContext()).resume());

/** Tells a player who is not looking that their turn has come. */
export function playTurnChime(): void {
  if (!sound) return;
  // Not every phone can.
  if ("vibrate" in navigator) navigator.vibrate([120, 80, 120]);
  for (const [place, frequency] of CHIME.hertz.entries()) {
    const start = sound.currentTime + place * CHIME.seconds;
    const [note, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(CHIME.loudness, start).exponentialRampToValueAtTime(0.001, start + 3 * CHIME.seconds);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 3 * CHIME.seconds);
  }
}
