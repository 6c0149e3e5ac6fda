import type { DiceSource } from "../dice/roller.ts";
import { EventRecorder } from "./event-recorder.ts";
import type { Books, Scene } from "./rulebook.ts";

/** One decision as it is worked out: a scene that the rules can change as well as read. */
export class Transaction extends EventRecorder implements Scene {
  readonly books: Books;

  constructor({ battle, books }: Scene, dice: DiceSource) {
    super(battle, dice);
    this.books = books;
  }
}
