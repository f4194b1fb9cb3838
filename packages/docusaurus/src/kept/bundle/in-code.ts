/** Replaces calls in a script by their patterns, and leaves the same words in a string, a comment or JSX text alone. */
import type { Loader, PluginBuild } from 'esbuild';

export type Replacer = [pattern: RegExp, replace: (match: RegExpExecArray) => string];

export interface Script {
  code: string;
  loader: Loader;
  esbuild: Pick<PluginBuild['esbuild'], 'transform'>;
}

type Edit = { match: RegExpExecArray; text: string };

/** Each pattern has one of these, where any other name could stand too. */
const CALLEE = /\b(require|import|URL)\b/;

const applyEdits = (code: string, edits: Edit[]): string =>
  edits.reduceRight(
    (edited, { match, text }) => edited.slice(0, match.index) + text + edited.slice(match.index + match[0].length),
    code,
  );

/** Each match gets a name of its own, and esbuild is asked to rename those, which it does only where they are code. */
async function selectInCode(matches: RegExpExecArray[], { code, loader, esbuild }: Script): Promise<boolean[]> {
  const edits = matches.map((match, index) => ({ match, text: match[0].replace(CALLEE, `_ssgMatch${index}`) }));
  const define = Object.fromEntries(matches.map((_, index) => [`_ssgMatch${index}`, `_ssgCode${index}_`]));
  const renamed = await esbuild.transform(applyEdits(code, edits), { loader, define }).catch(() => undefined);
  // The bundler reports a script that does not parse.
  return matches.map((_, index) => renamed?.code.includes(`_ssgCode${index}_`) ?? true);
}

export async function replaceInCode(script: Script, replacers: Replacer[]): Promise<string> {
  const found = replacers
    .flatMap(([pattern, replace]) => [...script.code.matchAll(pattern)].map((match) => ({ match, replace })))
    .sort((a, b) => a.match.index - b.match.index);
  if (found.length === 0) return script.code;
  const isCode = await selectInCode(
    found.map(({ match }) => match),
    script,
  );
  const edits = found.flatMap(({ match, replace }, index) => (isCode[index] ? { match, text: replace(match) } : []));
  return applyEdits(script.code, edits);
}
