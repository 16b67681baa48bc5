/** Remembers what `create` makes for each key, and starts afresh when it holds `limit` of them. */
export function memo<Value>(limit: number, create: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === limit) known.clear();
      value = create(key);
      known.set(key, value);
    }
    return value;
  };
}
