/** One file, from its text to an HTML tree, through the owner's plugins. */

import type { Root } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { errorMessage, fail } from '../diagnostic.ts';
import { MAY_HAVE_BLOCKS, MAY_NEED_PROVIDER } from './blocks/names.ts';
import { convertTree, MDX_TYPES } from './convert.ts';
import { markWrittenTags, runKeptSteps } from './kept/steps.ts';
import { checkNesting } from './limits.ts';
import { parsePage } from './parse/parse.ts';
import { MAY_INCLUDE, withoutCode } from './source/lines.ts';
import { checkShape } from './source/shape.ts';
import { separateFootnotes } from './steps/footnotes.ts';
import { slugHeadings } from './steps/headings.ts';
import { lowerBlocks, tidySyntax } from './steps/remark-steps.ts';
import type { Point } from './tree.ts';
import { getPartialFile, placeIn, type Unit } from './unit.ts';

async function runPlugins<Tree>(kind: 'remark' | 'rehype', run: () => Promise<unknown>): Promise<Tree> {
  try {
    return (await run()) as Tree;
  } catch (thrown) {
    fail({ line: (thrown as { line?: number } | undefined)?.line }, `A ${kind} plugin failed: ${errorMessage(thrown)}`);
  }
}

export async function toHast(text: string, unit: Unit): Promise<{ root: Root; truncateAt?: Point }> {
  const { format, frontMatter, file: path } = unit.source;
  const { plugins } = unit.page;
  const { remarkPlugins, rehypePlugins } = (getPartialFile(unit) && plugins.findForImport?.(path)) || plugins;
  const { limits, maintainCase } = unit.page.settings;
  const prose = withoutCode(text, format);
  checkShape(prose, format, limits);

  const file = new VFile({ path, value: text, data: { frontMatter } });
  const { parser, tree, diagnostics } = await parsePage(file, prose, format, remarkPlugins);
  for (const found of diagnostics) unit.page.diagnostics.push({ ...found, ...placeIn(unit, found.line) });
  checkNesting(tree, limits);
  const isKept = unit.page.form === 'mdx';
  const truncateAt = tidySyntax(tree, isKept, maintainCase);
  if (isKept) {
    markWrittenTags(tree);
    if (remarkPlugins.length === 0) runKeptSteps(tree, unit);
    Object.assign(file.data, { compilerName: 'client', keptSteps: (root: MarkdownRoot) => runKeptSteps(root, unit) });
  }

  const markdown =
    remarkPlugins.length > 0 ? await runPlugins<MarkdownRoot>('remark', () => parser.run(tree, file)) : tree;
  // A plugin may have brought in other text.
  const mayHave = (pattern: RegExp): boolean => remarkPlugins.length > 0 || pattern.test(text);
  const mayInclude = mayHave(MAY_INCLUDE);
  if (mayInclude) (await import('./include/fill-fences.ts')).fillFences(markdown, text, unit);
  if (format === 'md') unit.providedBlocks = undefined;
  else if (MAY_NEED_PROVIDER.test(text))
    unit.providedBlocks = (await import('./blocks/providers.ts')).listProvidedBlocks(markdown, text, unit);
  if (mayInclude || mayHave(MAY_HAVE_BLOCKS))
    (await import('./blocks/lower.ts')).lowerAuthoringBlocks(markdown, text, unit);
  const hasHtml = lowerBlocks(markdown, text, unit);
  let root = convertTree(markdown, file, remarkPlugins.length > 0);
  if (!isKept) slugHeadings(root, unit);
  separateFootnotes(root, unit.page);
  if (hasHtml) {
    const { default: rehypeRaw } = await import('rehype-raw');
    root = rehypeRaw({ passThrough: MDX_TYPES })(root, file);
    checkNesting(root, limits);
  }
  if (rehypePlugins.length > 0) root = await runPlugins('rehype', () => unified().use(rehypePlugins).run(root, file));
  if (isKept && (mayInclude || mayHave(/\[!code |\)!/)))
    (await import('./blocks/kept-code.ts')).lowerKeptMarkedCode(root, unit);
  return { root, truncateAt };
}
