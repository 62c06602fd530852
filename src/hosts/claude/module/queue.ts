// Runs tasks one after another. `$.fs` cannot append, so two rewrites of one file must not overlap.

export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  /** Starts the last task at once, if it is being delayed. */
  endDelay = (): void => {};

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    this.endDelay();
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  /** The task starts when `delay` settles, or sooner if anything has to wait for it. */
  addAfter(delay: Promise<unknown>, task: () => Promise<unknown>): void {
    let start = (): void => {};
    const started = new Promise<void>((resolve) => {
      start = resolve;
    });
    delay.then(start, start);
    this.add(() => started.then(task));
    this.endDelay = start;
  }

  async drained(): Promise<void> {
    this.endDelay();
    await this.last;
  }
}
