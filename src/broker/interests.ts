// Each agent's latest prompt and search, which say what it is after. They stay in memory, and are never stored.
import type { Situation } from '../policy/request.ts';
import type { Intent } from '../shell/intent.ts';

type Interest = Pick<Situation, 'prompt' | 'searched'>;

export class Interests {
  private readonly byAgent = new Map<string, Interest>();

  of(agent: string): Interest {
    return this.byAgent.get(agent) ?? {};
  }

  notePrompt(agent: string, prompt: string): void {
    this.byAgent.set(agent, { prompt });
  }

  noteSearches(agent: string, { searches }: Intent): void {
    if (searches.length > 0)
      this.byAgent.set(agent, { ...this.of(agent), searched: searches.flatMap(({ names }) => names) });
  }
}
