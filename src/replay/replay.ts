// Plays a transcript's entries in their order, and hands each conversation to the accounts once it has ended.
import type { HostProfile } from '../session/profile.ts';
import type { Settings } from '../session/settings.ts';
import type { Accounts } from './accounts.ts';
import { Conversation } from './conversation.ts';
import { Player } from './player.ts';
import type { RecordedRow } from './recording.ts';

export async function replayTranscript(
  rows: Iterable<RecordedRow>,
  accounts: Accounts,
  settings: Settings,
  profile: HostProfile,
): Promise<void> {
  const player = new Player(settings, profile);
  const open = new Map<string, Conversation>();
  const { counts } = accounts;
  const [turnsBefore, compacted] = [counts.turns, new Set<string>()];
  for (const row of rows) {
    if (row === 'broken') counts.brokenRows++;
    for (const entry of typeof row === 'string' ? [] : row) {
      const { agent } = entry;
      const conversation = open.get(agent) ?? new Conversation(agent === '', compacted.has(agent));
      open.set(agent, conversation);
      if (entry.kind === 'reply') conversation.addReply(entry);
      else if (entry.kind === 'note') conversation.addNote(entry.text, entry.part);
      else if (entry.kind === 'prompt') {
        player.interests.notePrompt(agent, entry.text);
        conversation.addPrompt(entry.text);
      } else if (entry.kind === 'result')
        conversation.addResult(entry.result, await player.play(agent, entry.result, conversation));
      else {
        compacted.add(agent);
        open.delete(agent);
        await accounts.add(conversation);
      }
    }
    if (typeof row === 'string' || (row[0]?.kind === 'note' && row[0].part)) counts.skippedRows++;
  }
  for (const conversation of open.values()) await accounts.add(conversation);
  if (!accounts.isFiltered || counts.turns > turnsBefore) counts.transcripts++;
}
