// @ts-types="@types/d3-geo"
import { geoArea, geoAzimuthalEqualArea, geoCentroid, geoDistance, geoPath } from "d3-geo";
// @ts-types="@types/d3-geo"
import { type GeoPermissibleObjects, type GeoProjection, geoProjection } from "d3-geo";
// @ts-types="@types/topojson-client"
import { feature } from "topojson-client";
import type { Country } from "@/lib/bank/generated/countries.ts";
import { MAP_FRAME, MAP_SPAN, MAP_TOP, millerY } from "@/lib/bank/generated/world_map.ts";
import { at } from "@/lib/platform/list.ts";

type Point = [number, number];
type Polygon = { type: "Polygon"; coordinates: number[][][] };

const MAP_WIDTH = 1440;
const SHAPE_SIZE = 400;
const SHAPE_BYTES = 3900;
/** In radians, about 320 km: land farther than this from the rest is an overseas territory. */
const HOME_WATERS = 0.05;
/** The 50m atlas draws a country with fewer points than this too coarsely to recognise. */
const ENOUGH_POINTS = 120;

/** Reads an atlas, and gives the polygons of a country by its ISO digits, or of all land. */
async function readAtlas(name: string, layer: string): Promise<(numeric?: string) => Polygon[]> {
  const file = new URL(import.meta.resolve(`world-atlas/${name}.json`));
  const topology: Parameters<typeof feature>[0] = JSON.parse(await Deno.readTextFile(file));
  const collection = topology.objects[layer];
  if (collection?.type !== "GeometryCollection") throw new Error(`no ${layer} in ${name}`);
  return (numeric) => {
    const geometries = collection.geometries.filter(({ id }) => !numeric || id === numeric);
    return feature(topology, { ...collection, geometries }).features
      .flatMap(({ geometry }) => {
        if (geometry.type === "Polygon") return [geometry.coordinates];
        return geometry.type === "MultiPolygon" ? geometry.coordinates : [];
      })
      .map((coordinates) => ({ type: "Polygon", coordinates }));
  };
}

/** Path data in whole relative steps, skipping points within `step` of the one before. */
function pathData(projection: GeoProjection, land: GeoPermissibleObjects, step: number): string {
  const rings: Point[][] = [];
  geoPath(projection, {
    moveTo: (x, y) => void rings.push([[Math.round(x), Math.round(y)]]),
    lineTo(x, y) {
      const ring = at(rings, rings.length - 1);
      const [lastX, lastY] = at(ring, ring.length - 1);
      if (Math.hypot(x - lastX, y - lastY) >= step) ring.push([Math.round(x), Math.round(y)]);
    },
    beginPath() {},
    closePath() {},
    arc() {},
  })(land);
  return rings.filter((ring) => ring.length > 2).map((ring) => {
    const steps = ring.slice(1).map(([x, y], i) => `${x - at(ring, i)[0]} ${y - at(ring, i)[1]}`);
    return `M${at(ring, 0).join(" ")}l${steps.join(" ").replaceAll(" -", "-")}z`;
  }).join("");
}

function together(polygons: Polygon[]): GeoPermissibleObjects {
  return { type: "MultiPolygon", coordinates: polygons.map(({ coordinates }) => coordinates) };
}

function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" stroke-linejoin="round">${body}</svg>`;
}

/** Coasts without borders: the pin is the clue, and the map takes no side in any dispute. */
export async function worldMap(): Promise<string> {
  const scale = MAP_WIDTH / (2 * Math.PI);
  const height = Math.round(MAP_SPAN * scale);
  const projection = geoProjection((lon, lat) => [lon, millerY(lat)])
    .rotate([-(MAP_FRAME.west + 180), 0])
    .scale(scale)
    .translate([MAP_WIDTH / 2, MAP_TOP * scale])
    .clipExtent([[-4, -4], [MAP_WIDTH + 4, height + 4]]);
  const land = pathData(projection, together((await readAtlas("land-50m", "land"))()), 2);
  return svg(
    MAP_WIDTH,
    height,
    `<defs><path id="a" d="${land}"/></defs>` +
      `<path d="M0 0h${MAP_WIDTH}v${height}H0z" fill="#b5def2"/>` +
      `<path d="M0 ${
        Math.round(MAP_TOP * scale)
      }h${MAP_WIDTH}" stroke="#fff" stroke-dasharray="8"/>` +
      '<use href="#a" fill="none" stroke="#cfebf8" stroke-width="10"/>' +
      '<use href="#a" fill="#fbf3dc" fill-rule="evenodd" stroke="#6f97ab" stroke-width="1.2"/>',
  );
}

function isNear(a: Polygon, b: Polygon): boolean {
  const sample = ({ coordinates }: Polygon): Point[] => {
    const ring = at(coordinates, 0) as Point[];
    return ring.filter((_, index) => index % Math.ceil(ring.length / 40) === 0);
  };
  const others = sample(b);
  return sample(a).some((point) => others.some((other) => geoDistance(point, other) < HOME_WATERS));
}

/** The largest landmass, with its large neighbours and the islands off their coasts. */
function homeland(polygons: Polygon[]): Polygon[] {
  const bySize = polygons.map((polygon) => ({ polygon, area: geoArea(polygon) }))
    .sort((a, b) => b.area - a.area);
  const largest = at(bySize, 0);
  const cores = [largest.polygon];
  const kept = [largest.polygon];
  for (const { polygon, area } of bySize.slice(1)) {
    const share = area / largest.area;
    if (share < 0.0003 || (share < 0.3 && !cores.some((core) => isNear(core, polygon)))) continue;
    kept.push(polygon);
    if (share > 0.01) cores.push(polygon);
  }
  return kept;
}

function outline(polygons: Polygon[]): string {
  const land = together(homeland(polygons));
  const [lon, lat] = geoCentroid(land);
  const projection = geoAzimuthalEqualArea().rotate([-lon, -lat])
    .fitExtent([[12, 12], [SHAPE_SIZE - 12, SHAPE_SIZE - 12]], land);
  for (let step = 1.5;; step += 0.5) {
    const picture = svg(
      SHAPE_SIZE,
      SHAPE_SIZE,
      `<path d="${pathData(projection, land, step)}" fill="#2f9e8f" fill-rule="evenodd" ` +
        'stroke="#17594f" stroke-width="1.5"/>',
    );
    if (picture.length <= SHAPE_BYTES) return picture;
  }
}

/** Draws any country's blank outline, north up. */
export async function countryOutlines(): Promise<(country: Country) => string> {
  const coarse = await readAtlas("countries-50m", "countries");
  const fine = await readAtlas("countries-10m", "countries");
  return ({ numeric }) => {
    const polygons = coarse(numeric);
    const points = polygons.flatMap(({ coordinates }) => coordinates.flat()).length;
    return outline(points < ENOUGH_POINTS ? fine(numeric) : polygons);
  };
}
