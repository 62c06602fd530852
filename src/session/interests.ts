// Each agent's latest prompt and search, which say what it is after. They stay in memory, and are never stored.
import type { Situation } from './context.ts';

type Interest = Pick<Situation, 'prompt' | 'searched'>;

export class Interests {
  private readonly byAgent = new Map<string, Interest>();

  of(agent: string): Interest {
    return this.byAgent.get(agent) ?? {};
  }

  notePrompt(agent: string, prompt: string): void {
    this.byAgent.set(agent, { prompt });
  }

  noteSearch(agent: string, searched: readonly string[]): void {
    if (searched.length > 0) this.byAgent.set(agent, { ...this.of(agent), searched });
  }
}
