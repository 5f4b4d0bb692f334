// Counts the times that a part of the runtime was wanted before it had come: see stand_ins.ts.

/** What was worked out since `count` last rose is not to be kept. It sends `miss` as that rises. */
export const misses = Object.assign(new EventTarget(), { count: 0 });
