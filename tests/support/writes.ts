import { CANNOT_TELL, listedLifetime } from "@/lib/backup/lifetimes.ts";

/** Calls `heard(key, value, expireIn)` for each write that a store is asked for. */
export function watchWrites(kv, heard) {
  const watched = (target, name) => {
    const write = target[name];
    target[name] = function (key, value, options) {
      heard(key, value, options?.expireIn);
      return write.call(this, key, value, options);
    };
  };
  const { atomic } = kv;
  watched(kv, "set");
  kv.atomic = () => {
    const operation = atomic.call(kv);
    for (const name of ["set", "sum"]) watched(operation, name);
    return operation;
  };
}

function disagreement(listed, expireIn) {
  if (listed === CANNOT_TELL) return null;
  if (listed === undefined) return expireIn === undefined ? null : "expires, and is not listed";
  if (expireIn === undefined) return "is written to last, and a restore would expire it";
  return listed < expireIn ? `lives ${expireIn} ms, and a restore would give it less` : null;
}

/** Reports the product's writes that the table of lifetimes disagrees with. A test's own are free. */
export function guardLifetimes(kv, report) {
  watchWrites(kv, (key, value, expireIn) => {
    const problem = disagreement(listedLifetime(key, value), expireIn);
    const frames = problem ? new Error().stack.split("\n").slice(1) : [];
    const writer = frames.find((frame) => !frame.includes(import.meta.url));
    if (!writer || writer.includes(new URL("..", import.meta.url).href)) return;
    report(`lib/backup/lifetimes.ts: "${key[0]}" ${problem} ${writer.trim()}`);
  });
}
