// A model of the browser's localStorage, which can run out of room.
export const quota = { room: Infinity };

export const storageSize = () =>
  Object.entries(localStorage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);

const methods = {
  getItem: (key) => localStorage[key] ?? null,
  removeItem: (key) => delete localStorage[key],
  setItem(key, text) {
    const growth =
      key in localStorage ? text.length - localStorage[key].length : key.length + text.length;
    if (quota.room < Infinity && growth > 0 && storageSize() + growth > quota.room)
      throw new Error("full");
    localStorage[key] = text;
  },
};

export function resetStorage(items = {}) {
  globalThis.navigator ??= {};
  globalThis.localStorage = Object.assign(Object.create(methods), items);
  quota.room = Infinity;
}
