/** Computes once for each object. Rooms and game states never change in place, so this is safe. */
export function memoByObject<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/**
 * Remembers only the latest object of each family. An entry for every one of a room's states would
 * keep them all from being collected young, which is when it is cheap.
 */
export function memoLatest<Key extends object, Value>(
  familyOf: (key: Key) => object,
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const slotOf = memoByObject((_: object): { key?: Key; value?: Value } => ({}));
  return (key) => {
    const slot = slotOf(familyOf(key));
    if (slot.key !== key) [slot.value, slot.key] = [compute(key), key];
    return slot.value as Value;
  };
}

/** Computes once for each string or number. */
export function memoByKey<Key extends string | number, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
