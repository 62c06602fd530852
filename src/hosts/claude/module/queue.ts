// Runs tasks one after another. `$.fs` cannot append, so two rewrites of one file must not overlap.

export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  async drained(): Promise<void> {
    await this.last;
  }
}
