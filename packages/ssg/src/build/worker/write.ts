import { writeBatch } from '../../output/write.ts';
import type { Answer, JobOfKind } from '../messages.ts';

export function write({ batch }: JobOfKind<'write'>): Answer {
  writeBatch(batch);
  return {};
}
