/** Remembers what `create` makes for each key, and starts afresh when it holds `limit` of them. */
export function memo<Value, Extra = void>(
  limit: number,
  create: (key: number, extra: Extra) => Value,
): (key: number, extra: Extra) => Value {
  const known = new Map<number, Value>();
  return (key, extra) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === limit) known.clear();
      value = create(key, extra);
      known.set(key, value);
    }
    return value;
  };
}
