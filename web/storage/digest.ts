// A short name for a long text.

/** 64 bits. Stored sheets hold these, so it must not change. */
export function digest(text: string): string {
  let [low, high] = [1, 2];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x45d9f3b);
  }
  return [low, high].map((n) => (n >>> 0).toString(36)).join(".");
}
