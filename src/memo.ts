/**
 * Memoises `compute` by its first argument, an object, for as long as that object lives. What it
 * throws is remembered too. Any other arguments matter only on the first call for each object.
 */
export function oncePerObject<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): typeof compute {
  const known = new WeakMap<Key, { value: Value } | { error: unknown }>();
  return (key, ...rest) => {
    let result = known.get(key);
    if (result === undefined) {
      try {
        result = { value: compute(key, ...rest) };
      } catch (error) {
        result = { error };
      }
      known.set(key, result);
    }
    if ('error' in result) throw result.error;
    return result.value;
  };
}
