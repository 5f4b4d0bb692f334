/** The options of a call. One given bare, as in Python, or misspelt would be ignored silently. */
export function checked<T extends object>(options: T | undefined, ...names: (keyof T)[]): T {
  const given = options ?? ({} as T);
  const isPlain = Object.getPrototypeOf(given) === Object.prototype;
  if (!isPlain || Object.keys(given).some((name) => !names.includes(name as keyof T)))
    throw new TypeError(`give options by name, in one object: { ${names.join(", ")} }`);
  return given;
}
