/** Sets an own property, where assigning to `__proto__` would swap the prototype. */
export const put = <Value>(target: object, key: string, value: Value): Value => {
  Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
  return value;
};

const isPlain = (value: unknown): value is object =>
  Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';

/** A copy of plain data that shares nothing with it. Cycles are kept as cycles, and a date or a map as it is. */
export function deepCopy<Value>(value: Value): Value {
  const copies = new Map<object, object>();
  const copyOf = (item: unknown): unknown => {
    if (!isPlain(item)) return item;
    if (!copies.has(item)) copies.set(item, Array.isArray(item) ? [] : {});
    return copies.get(item);
  };
  const root = copyOf(value);
  // A map's iterator visits entries added on the way, so no depth overflows the stack.
  for (const [from, to] of copies) {
    for (const [key, item] of Object.entries(from)) put(to, key, copyOf(item));
  }
  return root as Value;
}
