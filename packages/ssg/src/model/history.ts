import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findRepository } from '../input/files.ts';

/** What git knows. Nothing is asked until it is needed, and each question is one call for the whole site. */
export interface History {
  lastCommit(): Date | undefined;
  of(file: string): { created: Date; updated: Date } | undefined;
}

export function sourceDateEpoch(): Date | undefined {
  const seconds = process.env.SOURCE_DATE_EPOCH ?? '';
  return /^\d{1,11}$/.test(seconds) ? new Date(Number(seconds) * 1000) : undefined;
}

function gitLog(repository: string | undefined, ...args: string[]): string {
  if (!repository) return '';
  // A signature check, which a user's settings can switch on, would print into the log.
  const { stdout } = spawnSync('git', ['log', '--no-show-signature', ...args], {
    cwd: repository,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  return stdout ?? '';
}

function datesByFile(repository: string | undefined): Map<string, { created: Date; updated: Date }> {
  const log = gitLog(
    repository,
    '-z',
    '--name-only',
    '--no-renames',
    '--format=/%ct',
    '--',
    ':(icase)*.md',
    ':(icase)*.mdx',
    ':(icase)*.markdown',
  );
  const dates = new Map<string, { created: Date; updated: Date }>();
  let date = new Date(0);
  // Newest first. A field that starts with a slash is a commit's time, as no path does.
  for (const field of log.split(/\0\n?/)) {
    const file = join(repository ?? '', field).normalize();
    if (field.startsWith('/')) date = new Date(Number(field.slice(1)) * 1000);
    else dates.set(file, { created: date, updated: dates.get(file)?.updated ?? date });
  }
  return dates;
}

export function openHistory(siteDir: string): History {
  const repository = findRepository(realpathSync(siteDir));
  let dates: ReturnType<typeof datesByFile> | undefined;
  let lastCommit: string | undefined;
  return {
    lastCommit() {
      lastCommit ??= gitLog(repository, '-1', '--format=%ct').trim();
      return lastCommit ? new Date(Number(lastCommit) * 1000) : undefined;
    },
    of(file) {
      dates ??= datesByFile(repository);
      return dates.get(realpathSync(file).normalize());
    },
  };
}
