// The module's queue of decisions.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setImmediate as tick } from 'node:timers/promises';
import { Queue } from '../src/hosts/claude/module/queue.ts';

const never = new Promise(() => {});

async function delayed(delay) {
  const [queue, done] = [new Queue(), []];
  queue.addAfter(delay, async () => done.push('delayed'));
  await tick();
  return { queue, done };
}

describe('a delayed task', () => {
  it('starts when its delay ends or fails, and not before', async () => {
    const outcomes = await Promise.all([never, Promise.resolve(), Promise.reject(new Error())].map(delayed));
    assert.deepEqual(
      outcomes.map(({ done }) => done),
      [[], ['delayed'], ['delayed']],
    );
  });

  it('runs at once, and first, when another task is added', async () => {
    const { queue, done } = await delayed(never);
    await queue.add(async () => done.push('next'));
    assert.deepEqual(done, ['delayed', 'next']);
  });

  it('is done when the queue is drained', async () => {
    const { queue, done } = await delayed(never);
    await queue.drained();
    assert.deepEqual(done, ['delayed']);
  });
});
