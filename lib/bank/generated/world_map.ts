/** The world map's frame, in degrees. Cutting at 169° west keeps Siberia and Samoa whole. */
export const MAP_FRAME = { west: -169, north: 79, south: -57 } as const;

const RADIAN = Math.PI / 180;

/** The Miller projection's height for a latitude in radians. */
export function millerY(latitude: number): number {
  return 1.25 * Math.log(Math.tan(Math.PI / 4 + 0.4 * latitude));
}

export const MAP_TOP = millerY(MAP_FRAME.north * RADIAN);
export const MAP_SPAN = MAP_TOP - millerY(MAP_FRAME.south * RADIAN);

/** Where a place falls on the world map, in percent from its left and its top. */
export function pinAt(lon: number, lat: number): [number, number] {
  const x = ((lon - MAP_FRAME.west + 360) % 360) / 360;
  const y = (MAP_TOP - millerY(lat * RADIAN)) / MAP_SPAN;
  return [Math.round(x * 1000) / 10, Math.round(y * 1000) / 10];
}
