import { endSourceOf } from "../../rules/actions/lasting-areas.ts";
import { gainsFlagInTime } from "../../rules/actions/reactions.ts";
import { recoverAtTurnStart } from "../../rules/actions/resources.ts";
import { takeRest } from "../../rules/actions/rest.ts";
import { playAreasAt } from "../../rules/areas/area-turns.ts";
import { conjuredWalls } from "../../rules/areas/conjured-walls.ts";
import { strikeDisplaced, walkThroughAreas } from "../../rules/areas/moving-through.ts";
import { updateEffectsAndAreas } from "../../rules/areas/update-areas.ts";
import { playAutomaticActions, withAutomaticActionsReset } from "../../rules/creatures/automatic-actions.ts";
import { breathe, whyNoAir } from "../../rules/creatures/breathing.ts";
import { playMissedTurns } from "../../rules/creatures/missed-turns.ts";
import { ownAreaNamed } from "../../rules/creatures/own-areas.ts";
import { carrySwallowed } from "../../rules/creatures/victims.ts";
import { struggleToSwim } from "../../rules/disasters/overboard.ts";
import { lightFireShips } from "../../rules/disasters/spreading-fire.ts";
import { rollDeathSave } from "../../rules/effects/dying.ts";
import { withOnlyEffects } from "../../rules/effects/set-effects.ts";
import { expireAt, expireOverdue, playEffectsAt } from "../../rules/effects/turn-edges.ts";
import { burnShips } from "../../rules/fires/burning.ts";
import { restAll, setDeathSaves, setLeft } from "../../rules/gm/resource-edits.ts";
import { woundAndShakeCrews } from "../../rules/officers/after-losses.ts";
import { officerHooks } from "../../rules/officers/officer-rules.ts";
import type { ActionRules } from "../../rules/rulebook.ts";
import { noteSightings, revealShooters } from "../../rules/weather/sighting.ts";
import { hazardRules, worsenHazards } from "./hazard-rules.ts";

export const actionRules: ActionRules = {
  officers: officerHooks,
  hazards: hazardRules,
  afterOrder(tx) {
    revealShooters(tx);
    lightFireShips(tx);
    playAutomaticActions(tx);
    carrySwallowed(tx);
    updateEffectsAndAreas(tx);
    woundAndShakeCrews(tx);
  },
  beforeTurnStarts(tx, unit) {
    if (unit.onDuty) tx.changeUnit(unit, { onDuty: false });
    playEffectsAt(tx, unit, "start");
    expireAt(tx, unit, "start");
  },
  afterTurnStarts(tx, unit) {
    recoverAtTurnStart(tx, unit);
    rollDeathSave(tx, unit);
    breathe(tx, unit);
    playAreasAt(tx, unit, "turn starts");
  },
  turnEnds(tx, unit) {
    playAreasAt(tx, unit, "turn ends");
    playEffectsAt(tx, unit, "end");
    expireAt(tx, unit, "end");
    struggleToSwim(tx, unit);
  },
  roundEnds(tx) {
    playMissedTurns(tx);
    burnShips(tx);
    worsenHazards(tx);
  },
  roundStarts(tx) {
    expireOverdue(tx);
    noteSightings(tx);
  },
  takeRest,
  editResources(tx, order) {
    if (order.do === "rest-all") return restAll(tx, order);
    return order.do === "set-left" ? setLeft(tx, order) : setDeathSaves(tx, order);
  },
  whyNoAir,
  strikeDisplaced,
  walkThroughAreas,
  gainsFlagInTime,
  endSourceOf,
  asCopy(scene, unit) {
    const markers = unit.effects?.filter(({ by }) => by === undefined) ?? [];
    return withAutomaticActionsReset(withOnlyEffects(scene, unit, markers));
  },
  conjuredWalls,
  ownArea: (unit, name) => ownAreaNamed(unit, name)?.action,
};
