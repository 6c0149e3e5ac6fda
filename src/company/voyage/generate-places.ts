import { TerrainBuilder } from "../../battle/terrain-builder.ts";
import { type Cell, FACINGS, stepped } from "../../grid/facing.ts";
import { contains, grown } from "../../grid/rect.ts";
import { largestExpanse } from "./find-way.ts";
import { type Geography, geographyOf } from "./geography.ts";
import {
  CHART_WIDTH,
  type ChartPlace,
  distanceBetween,
  GENERATED_HEIGHT,
  type Region,
  type VoyageChart,
} from "./voyage.ts";

const PORTS = 8;
/** Leaves room for a name. */
const INSIDE_THE_FRAME = grown({ x: 0, y: 0, width: CHART_WIDTH, height: GENERATED_HEIGHT }, -100);
const SHORE_REACH = 9;

/** A name is one of the beginnings and one of the endings. */
const NAME_PARTS: Readonly<Record<Region, readonly [string, string]>> = {
  sea: [
    "Gull,Salt,Wrack,Pearl,Tern,Amber,Kelp,Storm,Cinder,Herring,Lantern,Coral,Marlin,Anchor",
    "haven,mouth,wick, Quay, Roads, Point, Sound, Harbour, Bay,holm",
  ],
  country: [
    "Ash,Barley,Thorn,Elder,Fox,Mill,Heather,Oaken,Rook,Wether,Stan,Hazel,Bram,Wool",
    "ford,bury,stead, Cross, Market,field,combe, Bridge,ton, Green",
  ],
  desert: [
    "Bitter,Jackal,Copper,Glass,Vulture,Ochre,Last,Tamarisk,Scorpion,White,Myrrh,Sunken,Ember,Fig",
    " Wells, Springs, Oasis, Gate, Rock, Halt, Cistern, Bazaar, Shade, Tower",
  ],
};

/** It has land close by, and that land is more than a rock. */
function isOffShore({ heightAt }: Geography, site: Cell): boolean {
  return FACINGS.some((toward) =>
    [1, 3].every((far) => heightAt(stepped(site, toward, far * SHORE_REACH)) > 0.02 * far),
  );
}

/** Well-spaced ports or towns, each of which can be reached from the others. */
export function generatePlaces(chart: VoyageChart): ChartPlace[] {
  const geography = geographyOf(chart);
  if (!geography) return [];
  const random = new TerrainBuilder(chart.seed);
  const takeFrom = <Item>(items: Item[]): Item | undefined =>
    items.splice(Math.floor(random.between(0, 0.9999) * items.length), 1)[0];
  const atSea = chart.region === "sea";
  let sites = largestExpanse(geography, atSea ? "water" : "land").filter(
    (site) => contains(INSIDE_THE_FRAME, site) && (!atSea || isOffShore(geography, site)),
  );
  const [beginnings = [], endings = []] = NAME_PARTS[chart.region].map((parts) => parts.split(","));
  const places: ChartPlace[] = [];
  while (places.length < PORTS) {
    const site = takeFrom(sites);
    if (!site) break;
    const name = `${takeFrom(beginnings)}${takeFrom(endings)}`;
    places.push({ id: `place-${places.length + 1}`, kind: "port", name, shown: true, ...site });
    sites = sites.filter((other) => distanceBetween(other, site) > CHART_WIDTH / 7);
  }
  return places;
}
