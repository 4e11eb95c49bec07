export const line = (points, more) => ({ type: "line", color: "black", width: 5, points, ...more });
export const fill = (point, color = "red") => ({ type: "fill", color, point });
export const UNDO = { type: "undo" };
export const CLEAR = { type: "clear" };

/** Takes a room's seats from its lobby to the first drawing. */
export async function startDrawing(seats) {
  const [host] = seats;
  await host.act({ type: "start" });
  const { turn } = await host.act({ type: "skip" });
  const drawer = seats[turn.drawer];
  await drawer.act({ type: "choose", turn: 0, option: 0 });
  return { host, drawer, guesser: seats[1 - turn.drawer], path: `/rooms/${host.code}/ink/0` };
}
