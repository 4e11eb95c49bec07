// The least that a Deno server can be: what Lamma's start and memory stand beside.
Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}`),
}, () => new Response("ready"));
