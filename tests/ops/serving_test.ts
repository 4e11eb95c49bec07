import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe } from "@/lib/platform/log.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { CLOSE } from "@/lib/rooms/protocol.ts";
import { startLamma } from "@/tools/bench/child.ts";
import { KvConnectStandIn } from "@/tools/bench/kv_connect.ts";
import { connect } from "../rooms/support.ts";
import { act, answerOf, dataFolder, listen, lobbyOf, view } from "../support/processes.ts";
import { openSite } from "../support/site.ts";

const TOKEN = "a-token-of-more-than-24-letters";

Deno.test("a logged fault shows no secret, query, quoted text or Arabic name", () => {
  const settings = parseSettings({ LAMMA_TELEGRAM_TOKEN: "12:abc", LAMMA_METRICS_TOKEN: TOKEN });
  const error = new Error(
    `bot12:abc/send ${TOKEN} https://x.test/a?key=k3y "Lulu" لولو Bearer d3v`,
  );
  const logged = describe(error, settings);
  assert.doesNotMatch(logged, /12:abc|a-token|k3y|Lulu|لولو|d3v/);
  assert.match(logged, /https:\/\/x\.test\/a[^]*serving_test\.ts/);
});

Deno.test("metrics count requests and sockets, for the holder of their token alone", async () => {
  await using site = await openSite({ env: { LAMMA_METRICS_TOKEN: TOKEN } });
  const [host] = await site.room("quiz", ["Host"]);
  await using _socket = await connect(site, host);
  const visitor = site.visitor();
  assert.equal((await visitor.get("/metrics")).status, 401);
  const { text } = await visitor.get("/metrics", { headers: { authorization: `Bearer ${TOKEN}` } });
  for (
    const line of ["sockets_open 1", 'requests_total{status="4xx"} 1', "request_seconds_count 3"]
  ) {
    assert(text.includes(`\nlamma_${line}\n`), text);
  }
});

Deno.test("two instances share a remote store, outlast its failure, and hand over on a stop", async () => {
  using folder = dataFolder();
  await using store = new KvConnectStandIn();
  const disk = join(folder.path, "never-made");
  const start = () => startLamma(disk, "0", { ...store.env, LAMMA_KV_DEADLINE_MS: "4000" });
  await using one = await start();
  await using other = await start();
  const [host, guest] = await lobbyOf([one, other], 2);
  await using phone = await listen(other, guest);
  await act(one, host, { id: "start", type: "start" });
  await phone.next(({ phase }) => phase === "question");

  store.isDown = true;
  const health = await fetch(`${one.origin}/healthz`);
  assert.deepEqual([health.status, await health.json()], [503, { ok: false }]);
  store.isDown = false;

  assert.equal((await act(other, guest, answerOf(1))).error, undefined);
  assert.equal(await other.stop(), 0);
  // The server's own "going away" can come first. A phone reconnects after either.
  assert([CLOSE.retry, 1001].includes(await phone.closed));
  assert.equal((await act(one, host, answerOf(1))).phase, "reveal");
  assert.equal((await view(one, guest)).phase, "reveal");
  assert.deepEqual([...Deno.readDirSync(folder.path)], []);
});

const hasNginx = ["nginx", "openssl"].every((name) => !spawnSync(name, ["-v"]).error);

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

Deno.test({
  name: `the nginx example carries pages, posts and sockets${
    hasNginx ? "" : " (skipped: install nginx)"
  }`,
  ignore: !hasNginx,
  async fn() {
    using folder = dataFolder();
    await using site = await openSite({ env: { LAMMA_TRUSTED_PROXIES: "127.0.0.1" } });
    const [plain, secure] = [freePort(), freePort()];
    const at = (name) => join(folder.path, name);
    execFileSync("openssl", [
      ..."req -x509 -newkey rsa:2048 -nodes -subj /CN=lamma -addext subjectAltName=IP:127.0.0.1"
        .split(" "),
      ...[
        "-addext",
        "basicConstraints=CA:FALSE",
        "-keyout",
        at("privkey.pem"),
        "-out",
        at("fullchain.pem"),
      ],
    ], { stdio: "ignore" });
    const example = Deno.readTextFileSync("deploy/nginx.conf")
      .replace("127.0.0.1:8000", `127.0.0.1:${site.listen()}`)
      .replace("listen 80", `listen 127.0.0.1:${plain}`)
      .replace("listen 443", `listen 127.0.0.1:${secure}`)
      .replaceAll("/etc/letsencrypt/live/lamma.example.org", folder.path);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((name) => `${name}_temp_path ${at(name)};`).join(" ");
    Deno.writeTextFileSync(
      at("nginx.conf"),
      `daemon off; master_process off; pid ${at("pid")}; error_log stderr notice;
       events {} http { access_log off; ${temporary}\n${example} }`,
    );
    const nginx = spawn("nginx", ["-e", "stderr", "-p", folder.path, "-c", at("nginx.conf")]);
    const closed = once(nginx, "close");
    try {
      // Its first notice comes once it is listening.
      const [first] = await once(createInterface({ input: nginx.stderr }), "line");
      assert.match(first, /\[notice\]/);
      using client = Deno.createHttpClient({
        caCerts: [Deno.readTextFileSync(at("fullchain.pem"))],
      });
      const origin = `https://127.0.0.1:${secure}`;
      const home = await fetch(origin, { client });
      assert.match(await home.text(), /لمّة/);
      assert.match(home.headers.get("set-cookie"), /Secure/);
      const posted = await fetch(`${origin}/settings`, {
        client,
        method: "POST",
        headers: { origin },
        body: new URLSearchParams({ theme: "sand" }),
        redirect: "manual",
      });
      await posted.body.cancel();
      assert.equal(posted.status, 303);

      const [{ code, token }] = await site.room("quiz", ["Host"]);
      const socket = new WebSocket(
        `wss://127.0.0.1:${secure}/api/rooms/${code}/live?token=${token}`,
        { client },
      );
      const [{ data }] = await once(socket, "message");
      assert.equal(JSON.parse(data).you.name, "Host");
      socket.close();
      await once(socket, "close");
    } finally {
      nginx.kill();
      await closed;
    }
  },
});
