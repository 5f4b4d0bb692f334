// Scripts that are loaded when they are first wanted, and the work that waits for them.

// All work waits in one line, so that it is done in the order in which the player asked for it.
let last: Promise<unknown> = Promise.resolve();
let waiting = 0;

export const isWaiting = (): boolean => waiting > 0;

/** It sends `change` when work starts or ceases to wait. */
export const queue = new EventTarget();

function count(by: number) {
  waiting += by;
  queue.dispatchEvent(new Event("change"));
}

function after<Result>(coming: Promise<Result> | Result, work: (result: Result) => void) {
  count(1);
  const turn = (last = last.then(() => coming)) as Promise<Result>;
  void turn.then((result) => {
    count(-1);
    work(result);
  });
}

export class Deferred<Module> {
  /** Once it has come. */
  module: Module | undefined;
  #loading: Promise<Module> | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  load(): Promise<Module> {
    return (this.#loading ??= this.fetch().then(
      (module) => (this.module = module),
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  /** Run `work` with the script, after all that waits, or `failed` if it does not come. */
  use(work: (module: Module) => void, failed: () => void): void {
    if (this.module && !waiting) return work(this.module);
    const coming = this.load().catch(() => undefined);
    after(coming, (module) => (module ? work(module) : failed()));
  }
}
