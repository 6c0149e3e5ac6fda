import { buildEncounter } from "../../src/ai/encounters/build-encounter.ts";
import { ENCOUNTER_KINDS } from "../../src/ai/encounters/request.ts";
import { rosterChooser } from "../../src/ai/encounters/roster.ts";
import { conditionsOf, setStage } from "../../src/ai/encounters/set-stage.ts";
import { nextOrder } from "../../src/ai/next-order.ts";
import { isFighting } from "../../src/ai/play-turn.ts";
import { timelineFrom } from "../../src/battle/timeline.ts";
import { acceptEnding, takeEndingBack } from "../../src/company/battles/accept-ending.ts";
import { PRIZE_CHOICES } from "../../src/company/battles/ending-record.ts";
import { handsOf } from "../../src/company/battles/hands.ts";
import { battleKeyOf } from "../../src/company/battles/muster.ts";
import type { Company, CompanyChange } from "../../src/company/company.ts";
import { dice } from "../../src/dice/notation.ts";
import { checkChange } from "../../src/formats/company/check-company.ts";
import { readCompanyFile, writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { type CompanyHistory, historyFrom, stepped, withStep } from "../../src/formats/company/company-history.ts";
import { companySave, firstCompanySave, historyInLines } from "../../src/formats/company/company-journal.ts";
import { createLine, type JournalLine, validLines } from "../../src/formats/journal/journal.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { publicCompany } from "../../src/view/players/public-company.ts";
import { Table } from "../helpers/battle.ts";
import { RULES } from "../helpers/company.ts";
import { open } from "../helpers/files.ts";
import { must, mustAgree, mustBeSentence } from "./assertions.ts";
import type { Count, Trace } from "./random-battle.ts";
import { anyCompany, COMPANY_CHANGES } from "./random-company-changes.ts";
import { Random } from "./random.ts";

const STEPS = 30;
const MAX_FIGHT_ORDERS = 20;

/** A company that is saved and checked at every change, as its store does it. */
class CheckedCompany {
  private history: CompanyHistory;
  private readonly lines: JournalLine[];
  private readonly tally: Count;
  private readonly trace: Trace | undefined;

  constructor(company: Company, tally: Count, trace?: Trace) {
    this.history = historyFrom(company);
    this.lines = [createLine(company.id, 0, firstCompanySave(company))];
    [this.tally, this.trace] = [tally, trace];
  }

  get company(): Company {
    return this.history.company;
  }

  /** Says whether it was made. */
  change(name: string, changed: CompanyChange): boolean {
    this.tally(isRefusal(changed) ? "refused" : name);
    this.trace?.(`${name}${isRefusal(changed) ? ` is refused: ${changed.refused}` : ""}`);
    if (isRefusal(changed)) {
      mustBeSentence(changed.refused);
      return false;
    }
    for (const { text, details = [] } of changed.journal.slice(this.company.journal.length)) {
      this.trace?.(`  ${[text, ...details].join("\n    ")}`);
      mustBeSentence(text);
      must(!/undefined|NaN|\[object/.test(details.join()), `A detail of the journal is unclear: ${details.join(" ")}`);
    }
    checkChange(this.company, changed, RULES.books);
    this.advanceTo(withStep(this.history, changed, name));
    return true;
  }

  undoAndPerhapsRedo(redo: boolean): void {
    const { company, cursor } = this.history;
    this.trace?.(redo ? "undo and redo" : "undo");
    this.advanceTo(stepped(this.history, -1));
    if (!redo || cursor === 0) return;
    this.advanceTo(stepped(this.history, 1));
    mustAgree("The company before undo and after redo", company, this.company);
    this.tally("undo");
  }

  /** Play goes on with what was read. */
  reload(): void {
    const read = historyInLines(validLines(this.lines.map(({ text }) => text)), RULES.books);
    mustAgree("The company and its journal", this.company, read.company);
    const { company } = readCompanyFile(writeCompanyFile(this.company), RULES.books);
    mustAgree("The company and its file", this.company, company);
    publicCompany(company, RULES);
    this.history = read;
  }

  private advanceTo(history: CompanyHistory): void {
    if (history === this.history) return;
    this.lines.push(createLine(this.lines.at(-1).stamp, 0, companySave(this.history, history)));
    this.history = history;
    const { purse, journal } = history.company;
    const accounts = journal.reduce((sum, { amount = 0 }) => sum + amount, 0);
    must(purse === accounts, `The purse holds ${purse} cp, and the journal accounts for ${accounts}`);
  }
}

/** All that an ending can give or take. */
function possessions({ purse, hold, units }: Company) {
  return {
    purse,
    hold: Object.fromEntries(hold.map(({ name, quantity }) => [name, quantity])),
    units: Object.fromEntries(units.map((unit) => [unit.id, [unit.hp, handsOf(unit), unit.spent ?? {}]])),
  };
}

/** The computer plays a little, and the GM's own blows then bring it nearer an end. */
function playOn(random: Random, table: Table): void {
  const give = (order) => table.refusal(order) || table.give(order);
  for (let left = random.between(0, MAX_FIGHT_ORDERS); left > 0 && isFighting(table.battle); left--)
    if (typeof give(nextOrder(table.scene)) === "string") give({ do: "end" });
  for (const { id: unit, memberId } of table.battle.units) {
    const amount = dice(0, 1, random.pick([5, 25, 25, 120, 5000]));
    if (random.oneIn(memberId ? 3 : 2)) give({ do: "damage", unit, amount, type: "force", siege: false });
    if (random.oneIn(memberId ? 12 : 2)) give({ do: "edit", unit, traits: { surrendered: true } });
  }
}

function anyChoices(random: Random, { units }) {
  const prize = () => ({
    fate: random.pick(PRIZE_CHOICES),
    prizeCrew: random.between(0, 30),
    recruits: random.between(0, 60),
  });
  const member = () => random.pick([{ spared: true }, { lost: false }, { figures: { hp: 3 } }]);
  return {
    members: Object.fromEntries(units.filter(() => random.oneIn(6)).map(({ id }) => [id, member()])),
    prizes: Object.fromEntries(units.filter(() => random.oneIn(2)).map(({ id }) => [id, prize()])),
  };
}

/** The battle is ended from its save, as it is after a restart. */
function endBattle(random: Random, checked: CheckedCompany, table: Table): void {
  const { scene } = new Table(open(saveText(table.timeline)).timeline);
  const [before, choices] = [checked.company, anyChoices(random, scene.battle)];
  const key = battleKeyOf(scene.battle.company);
  const isFirst = !before.endings?.some(({ battle }) => battle === key);
  const isAccepted = checked.change(isFirst ? "ending" : "second ending", acceptEnding(before, RULES, scene, choices));
  must(isAccepted || !isFirst, "A first ending was refused");
  if (!isFirst) return;
  const again = acceptEnding(checked.company, RULES, scene, choices) as Company;
  mustAgree("An ending made once and twice", possessions(checked.company), possessions(again));
  const withdrawn = takeEndingBack(checked.company, RULES, key, "It") as Company;
  mustAgree("The company before an ending and after its withdrawal", possessions(before), possessions(withdrawn));
}

function beginFight(random: Random, company: Company): Table | null {
  const request = { ...conditionsOf(company, FULL_BOOKS), chance: 0.75, rounds: 4, seed: random.between(0, 2 ** 30) };
  const stage = setStage(company, { ...request, kind: random.pick(ENCOUNTER_KINDS) }, FULL_BOOKS);
  if (isRefusal(stage)) return null;
  const { battle } = buildEncounter(stage, rosterChooser(stage)({ danger: -0.5, rounds: 3 }));
  return new Table(timelineFrom(battle)).give({ do: "roll-initiative" }).give({ do: "begin" });
}

/** Takes the company that a seed gives through deals, voyages and fights, and throws at its first fault. */
export function randomCompany(seed: number, tally: Count, trace?: Trace): void {
  const random = new Random(seed);
  const checked = new CheckedCompany(anyCompany(random), tally, trace);
  const changes = Object.entries(COMPANY_CHANGES);
  let table: Table | null = null;
  for (let left = STEPS; left > 0; left--) {
    if (random.oneIn(12)) {
      if (!table || random.oneIn(2)) table = beginFight(random, checked.company);
      if (table) playOn(random, table);
      if (table) endBattle(random, checked, table);
    } else if (table && random.oneIn(20)) {
      checked.change("withdrawal", takeEndingBack(checked.company, RULES, battleKeyOf(table.battle.company), "It"));
    } else if (random.oneIn(10)) checked.undoAndPerhapsRedo(random.oneIn(2));
    else {
      const [name, make] = random.oneIn(4) ? ["voyage", COMPANY_CHANGES.voyage] : random.pick(changes);
      checked.change(name, make(random, checked.company));
    }
    if (left % 10 === 1) checked.reload();
  }
  tally("companies");
}
