import type { UnitChanges } from "../../battle/events.ts";
import { hasCondition, isGone, sizesAbove, type Unit } from "../../battle/unit.ts";
import { readyExtraBatteries } from "../../rules/armament/extra-weapons.ts";
import { volleyInWords } from "../../rules/combat/fire-volley.ts";
import { harpoon, HARPOON_DC } from "../../rules/combat/harpoons.ts";
import { planVolley, reloaded } from "../../rules/combat/plan-volley.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type OrderPlan, type ReadyBattery, type Salvo, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice, HelmToggle } from "../../rules/types/helm.ts";
import { isWrecked } from "../../rules/units/parts.ts";
import { capitalised, counted, joinWithAnd, joinWithOr, onlyStrings, unhyphenated } from "../../rules/words.ts";
import { actionsLeft, inactiveRefusal, spendActions } from "./actions.ts";
import { saveOf } from "./checks.ts";
import { type AmmoKind, isSkimmer, type Skimmer, type SkimmerWeaponKind } from "./schema.ts";
import { AMMUNITION, hasShot, loadedAmmo, stockOf, weaponLoadedWith, weaponSpec } from "./weapons.ts";

interface MountedGun {
  readonly kind: SkimmerWeaponKind;
  readonly name: string;
  readonly place: number;
  readonly ammo: AmmoKind;
  /** The actions still to pay. */
  readonly actionsOwed: number;
  readonly wrecked: boolean;
}

export function mountedGuns(skimmer: Skimmer, named?: string): MountedGun[] {
  const guns = skimmer.state.weapons.map((kind, place): MountedGun => {
    const battery = skimmer.design.batteries[place];
    const wrecked = !battery || isWrecked(skimmer, battery, place);
    const actionsOwed = skimmer.loading[place] ?? 0;
    return { kind, name: unhyphenated(kind), place, ammo: loadedAmmo(skimmer, kind), actionsOwed, wrecked };
  });
  return guns.filter(({ kind }) => (named ?? kind) === kind);
}

function noWeaponRefusal({ name }: Skimmer, named: string = "weapon"): Refusal {
  return refuse(`${name} has no ${unhyphenated(named)}.`);
}

function gunRefusal(skimmer: Skimmer, { kind, name, place, ammo, actionsOwed, wrecked }: MountedGun): Refusal | null {
  const left = actionsLeft(skimmer);
  if (wrecked) return refuse(`${skimmer.name} has lost its ${name}.`);
  if (skimmer.fired?.includes(place)) return refuse(`${skimmer.name} has fired its ${name} this round.`);
  if (!hasShot(skimmer, kind, ammo)) return refuse(`${skimmer.name} has no ammunition for its ${name}.`);
  return actionsOwed > left
    ? refuse(
        `Firing the ${name} takes ${counted(actionsOwed, "more action")}, and ${skimmer.name} has ${left || "none"} left.`,
      )
    : null;
}

function afterShot(tx: Transaction, skimmer: Skimmer, { kind, ammo }: MountedGun, struck: Unit | null): void {
  const latest = tx.latest(skimmer);
  const stock = stockOf(latest, ammo) - weaponSpec(kind).ammoPerShot;
  tx.changeUnit(skimmer, { state: { [ammo]: stock } });
  if (ammo !== "harpoons" || !struck || isGone(tx.latest(struck)) || !bookOf(tx, struck).turns) return;
  const save = isSkimmer(struck) ? saveOf(struck, { ability: "strength", dc: HARPOON_DC }) : null;
  harpoon(tx, latest, struck, save);
}

export function readyBatteries(_: Scene, skimmer: Skimmer): ReadyBattery[] {
  const own = mountedGuns(skimmer).map((gun): ReadyBattery => ({
    battery: { weapon: weaponLoadedWith(gun.kind, gun.ammo), arc: "all", count: 1 },
    ready: gunRefusal(skimmer, gun) ? [] : [gun.place],
    holds: gun.ammo === "harpoons",
    disadvantages: ({ size }) => onlyStrings([sizesAbove(size, weaponSpec(gun.kind).slot) < 0 && "a small target"]),
    afterShot: (tx, struck) => afterShot(tx, skimmer, gun, struck),
  }));
  return [...own, ...readyExtraBatteries(skimmer)];
}

export function fireRefusal(_: Scene, skimmer: Skimmer): Refusal | null {
  return hasCondition(skimmer, "surrendered") ? refuse(`${skimmer.name} has surrendered.`) : inactiveRefusal(skimmer);
}

function totalActionsOwed(guns: readonly MountedGun[]): number {
  return guns.reduce((sum, { actionsOwed }) => sum + actionsOwed, 0);
}

/** Of the weapons that bear, those nearest to ready, for as long as actions and ammunition last. */
function affordableShots(
  skimmer: Skimmer,
  guns: readonly MountedGun[],
  salvos: readonly Salvo[],
): { gun: MountedGun; salvo: Salvo }[] {
  const shots: { gun: MountedGun; salvo: Salvo }[] = [];
  for (const gun of guns) {
    const salvo = salvos.find(({ ready }) => ready.includes(gun.place));
    const all = [...shots.map((shot) => shot.gun), gun];
    const rounds = all.reduce((sum, { kind, ammo }) => sum + (ammo === gun.ammo ? weaponSpec(kind).ammoPerShot : 0), 0);
    if (salvo && totalActionsOwed(all) <= actionsLeft(skimmer) && rounds <= stockOf(skimmer, gun.ammo))
      shots.push({ gun, salvo });
  }
  return shots;
}

export function planFire(scene: Scene, skimmer: Skimmer, order: OrderOf<"fire">): OrderPlan<Skimmer> | Refusal {
  const guns = mountedGuns(skimmer, order.weapon).sort((a, b) => a.actionsOwed - b.actionsOwed);
  const reasons = guns.map((gun) => gunRefusal(skimmer, gun));
  const refusal = reasons.includes(null) ? null : (reasons[0] ?? noWeaponRefusal(skimmer, order.weapon));
  // Every mount fires all round, so it belongs to whichever arc is named.
  const options = { batteries: guns.flatMap(({ place }) => readyBatteries(scene, skimmer)[place] ?? []) };
  const fullVolley =
    fireRefusal(scene, skimmer) ?? refusal ?? planVolley(scene, skimmer, { ...order, arc: "all" }, options);
  if (isRefusal(fullVolley)) return fullVolley;
  const shots = affordableShots(skimmer, guns, fullVolley.salvos);
  const used = shots.map(({ gun }) => gun);
  const volley = { ...fullVolley, salvos: shots.map(({ salvo }) => salvo) };
  const costOf = (taken: number): UnitChanges<Skimmer> => ({
    state: { spent: skimmer.state.spent + totalActionsOwed(used.slice(0, taken)) },
  });
  const special = used.filter(({ ammo }) => !ammo.endsWith("bolts")).map(({ ammo }) => `a ${AMMUNITION[ammo].name}`);
  const title = onlyStrings([
    capitalised(volleyInWords(volley)),
    special.length > 0 && `with ${joinWithAnd(special)}`,
  ]).join(", ");
  return { title, changes: costOf(shots.length), volley, costOf };
}

function gunsToReload(skimmer: Skimmer, named?: string): MountedGun[] {
  return mountedGuns(skimmer, named).filter(({ actionsOwed, wrecked }) => actionsOwed > 0 && !wrecked);
}

/**
 * Pays actions toward reloading. With no weapon named it works on those nearest to ready, and with no number it pays
 * all that it can.
 */
export function planWork(skimmer: Skimmer, { weapon, actions }: OrderOf<"work">): OrderPlan<Skimmer> | Refusal {
  if (mountedGuns(skimmer, weapon).every(({ wrecked }) => wrecked)) return noWeaponRefusal(skimmer, weapon);
  const guns = gunsToReload(skimmer, weapon);
  const actionsOwed = totalActionsOwed(guns);
  const paid = actions ?? Math.max(1, Math.min(actionsOwed, actionsLeft(skimmer)));
  if (!Number.isInteger(paid) || paid < 1) return refuse("Work is paid in whole actions.");
  if (paid > actionsOwed)
    return refuse(
      actionsOwed ? `That work takes only ${counted(actionsOwed, "more action")}.` : "There is no work left to do.",
    );
  const cost = spendActions(skimmer, paid);
  if (isRefusal(cost)) return cost;
  const after = reloaded(
    guns.map((gun) => gun.actionsOwed),
    paid,
  );
  const loading = skimmer.loading.map((each, place) => after[guns.findIndex((gun) => gun.place === place)] ?? each);
  const progress = guns
    .filter((gun) => loading[gun.place] !== gun.actionsOwed)
    .map(({ name, place }) => `the ${name} (${loading[place] ? `${loading[place]} to go` : "ready"})`);
  const words = `${counted(paid, "action")} toward ${joinWithAnd(progress)}`;
  return { title: `Pay ${words}`, report: `pays ${words}`, changes: { ...cost, loading } };
}

export function planLoad(skimmer: Skimmer, { weapon, ammo: wanted }: OrderOf<"load">): OrderPlan<Skimmer> | Refusal {
  const guns = mountedGuns(skimmer, weapon);
  const kindIn = ({ kind }: MountedGun): AmmoKind | undefined => weaponSpec(kind).ammo.find((each) => each === wanted);
  const gun = guns.find(kindIn) ?? guns[0];
  if (!gun) return noWeaponRefusal(skimmer, weapon);
  const ammo = kindIn(gun);
  if (!ammo) return refuse(`The ${gun.name} takes ${joinWithOr(weaponSpec(gun.kind).ammo)}.`);
  const words = `the ${gun.name} with ${AMMUNITION[ammo].name}s`;
  if (!hasShot(skimmer, gun.kind, ammo)) return refuse(`${skimmer.name} is out of ${AMMUNITION[ammo].name}s.`);
  if (ammo === gun.ammo) return refuse(`${skimmer.name} has already loaded ${words}.`);
  const changes = { state: { loaded: { ...skimmer.state.loaded, [gun.kind]: ammo } } };
  return inactiveRefusal(skimmer) ?? { title: `Load ${words}`, report: `loads ${words}`, changes, free: true };
}

function oneOfEachKind(guns: readonly MountedGun[]): MountedGun[] {
  return guns.filter((gun) => guns.find(({ kind }) => kind === gun.kind) === gun);
}

export function workChoices(skimmer: Skimmer): HelmChoice[] {
  const order = { do: "work", unit: skimmer.id } as const;
  const guns = gunsToReload(skimmer).sort((a, b) => a.actionsOwed - b.actionsOwed);
  const each = oneOfEachKind(guns)
    .sort((a, b) => a.kind.localeCompare(b.kind))
    .map(({ kind, name, actionsOwed }) => {
      const { actions } = weaponSpec(kind).weapon;
      const label = `${capitalised(name)} ${actions - actionsOwed}/${actions}`;
      return instantChoice(label, "Pay one action toward this weapon.", { ...order, weapon: kind, actions: 1 });
    });
  const all = instantChoice("Work all", "Pay every action left toward the weapons nearest to ready.", order);
  return guns.length > 0 ? [all, ...each] : [];
}

export function ammoToggles(skimmer: Skimmer): HelmToggle[] {
  const guns = oneOfEachKind(mountedGuns(skimmer).filter(({ wrecked }) => !wrecked));
  const harpooners = guns.filter(({ kind }) => weaponSpec(kind).ammo.includes("harpoons")).length;
  return guns.flatMap(({ kind, name, ammo: loaded }) => {
    const choices = weaponSpec(kind).ammo.filter((ammo, _, all) => all.length > 1 && ammo !== "bolts");
    return choices.map((ammo): HelmToggle => {
      const [isHarpoon, on] = [ammo === "harpoons", ammo === loaded];
      const label = capitalised(isHarpoon && harpooners > 1 ? `${name} harpoon` : unhyphenated(ammo).slice(0, -1));
      const effect = isHarpoon ? " Half range, and what it hits cannot draw off." : "";
      return {
        label,
        hint: `${counted(stockOf(skimmer, ammo), AMMUNITION[ammo].name)} left.${effect}`,
        on,
        order: { do: "load", unit: skimmer.id, weapon: kind, ammo: isHarpoon && on ? "bolts" : ammo },
      };
    });
  });
}
