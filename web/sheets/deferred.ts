// A script that is loaded when it is first wanted, with the work that waits for it.

export class Deferred<Module> {
  /** Once it has come. */
  module: Module | undefined;
  #loading: Promise<Module> | undefined;
  #waiting = 0;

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

  get isAwaited(): boolean {
    return this.#waiting > 0;
  }

  /** Run `work` with the script, after all that waits for it, or `failed` if it does not come. */
  use(work: (module: Module) => void, failed: () => void): void {
    if (this.module && !this.isAwaited) return work(this.module);
    this.#waiting++;
    const settle = (module?: Module) => {
      this.#waiting--;
      if (module) work(module);
      else failed();
    };
    this.load().then(settle, () => settle());
  }

  /** Run `work`, which does not need the script, after all that waits for it. */
  inTurn(work: () => void): void {
    if (this.isAwaited) this.use(work, work);
    else work();
  }
}
