/** ssg's theme takes its components from `MDXComponents` alone, so most of an `MDXProvider`'s table has no effect. */

import type { Islands } from '../../../ssg/src/bundle/islands.ts';
import { type Diagnostic, notHonoured } from '../../../ssg/src/diagnostic.ts';
import { slashed } from '../../../ssg/src/input/paths.ts';
import { findPlace } from '../../../ssg/src/input/text.ts';
import { PROVIDER_PACKAGE } from '../../../ssg/src/markdown/blocks/names.ts';

const isInPackage = (file: string): boolean => slashed(file).includes(`/${PROVIDER_PACKAGE}/`);

export function reportProviders({ importers, readScript, findSource }: Islands): Diagnostic[] {
  const users = [...importers].flatMap(([file, from]) => (isInPackage(file) ? from : []));
  const providers = users.filter((input) => !isInPackage(input) && readScript(input)?.includes('MDXProvider'));
  return [...new Set(providers.map(findSource))].map((file) =>
    notHonoured(
      'content',
      'MDXProvider',
      findPlace(file, '<MDXProvider'),
      "In ssg's theme an MDXProvider replaces blocks such as Card, but not Markdown's elements or other components.",
      'Put those in MDXComponents, which "ssg eject MDXComponents" writes.',
    ),
  );
}
