export type Wrapper = <Given extends unknown[], Result>(
  call: (...given: Given) => Promise<Result>,
) => (...given: Given) => Promise<Result>;

/** Puts `wrap` around every way of writing to a store, in place. */
export function wrapWrites(kv: Deno.Kv, wrap: Wrapper): Deno.Kv {
  const atomic = kv.atomic.bind(kv);
  return Object.assign(kv, {
    set: wrap(kv.set.bind(kv)),
    delete: wrap(kv.delete.bind(kv)),
    atomic(): Deno.AtomicOperation {
      const operation = atomic();
      return Object.assign(operation, { commit: wrap(operation.commit.bind(operation)) });
    },
  });
}
