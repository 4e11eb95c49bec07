import { png } from "../outside/support/files.ts";

const KEY = "key-of-the-test";

/** TMDB on loopback, with one film. Set `isDown` to have it fail. */
export function standInTmdb() {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { pathname, searchParams } = new URL(url);
    tmdb.paths.push(pathname);
    if (tmdb.isDown) return new Response(null, { status: 503 });
    if (pathname.startsWith("/t/p/")) return new Response(png(160, 90));
    if (searchParams.get("api_key") !== KEY) return new Response(null, { status: 401 });
    return Response.json(
      pathname === "/3/search/multi"
        ? {
          results: [
            { id: 5, media_type: "person", name: "An actor" },
            { id: 8587, media_type: "movie", title: "The <Lion> King", release_date: "1994-06-15" },
          ],
        }
        : { backdrops: ["/a.jpg", "/b.jpg", "/../c.jpg"].map((file_path) => ({ file_path })) },
    );
  });
  const tmdb = {
    isDown: false,
    paths: [],
    env: { LAMMA_TMDB_KEY: KEY, LAMMA_TMDB_API: `http://127.0.0.1:${server.addr.port}/3` },
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return tmdb;
}
