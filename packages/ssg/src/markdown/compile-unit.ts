/** One file, from its text to a tree of elements and theme components. */
import type { Program } from 'estree';
import type { ElementContent, Nodes, Root } from 'hast';
import type { Root as MarkdownRoot } from 'mdast';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { fail, messageOf, SiteError } from '../diagnostic.ts';
import { type Edit, editOf, findEdits, markdownCopy } from './copy.ts';
import { lowerElement } from './elements.ts';
import { withEmoji } from './emoji.ts';
import { slugHeadings } from './headings.ts';
import { checkNesting, checkShape, overLimit } from './limits.ts';
import { unwrapMdxFences, withoutCode } from './lines.ts';
import { bind } from './mdx/bindings.ts';
import { isCode, lowerExpression, lowerJsx } from './mdx/jsx.ts';
import { includePartial } from './mdx/partial.ts';
import { type Parser, parseInline, parsersWith } from './parse.ts';
import { lowerBlocks, tidySyntax } from './remark-steps.ts';
import { nestAdmonitions } from './syntax/admonition.ts';
import { isJsx, type JsxElement, rewrite, walk } from './tree.ts';
import type { Compiled, Plugins, Unit } from './unit.ts';

const MDX_NODES = [
  'mdxjsEsm',
  'mdxFlowExpression',
  'mdxTextExpression',
  'mdxJsxFlowElement',
  'mdxJsxTextElement',
] as const;
const VERBATIM = /^(code|pre|kbd|script|style|textarea|CodeBlock)$/;

const toHast = unified().use(remarkRehype, { allowDangerousHtml: true, passThrough: [...MDX_NODES] });
const parsersByPlugins = new WeakMap<Plugins, ReturnType<typeof parsersWith>>();

function parse(parser: Parser, file: VFile): MarkdownRoot {
  try {
    return parser.parse(file);
  } catch (thrown) {
    if (!(thrown instanceof Error) || !('reason' in thrown)) throw thrown;
    const { line, cause } = thrown as { line?: number; cause?: unknown };
    const detail = cause instanceof Error ? ` (${cause.message})` : '';
    fail(
      { line: line ?? Number(/\((\d+):\d+/.exec(thrown.message)?.[1] ?? 1) },
      `The MDX cannot be read: ${thrown.message}${detail}.`,
      'In MDX "{" and "<" start code. Put them in backticks or after a backslash, and close every tag.',
    );
  }
}

async function runPlugins<Tree>(kind: string, run: () => Promise<unknown>): Promise<Tree> {
  try {
    return (await run()) as Tree;
  } catch (thrown) {
    fail({ line: (thrown as { line?: number } | undefined)?.line }, `A ${kind} plugin failed: ${messageOf(thrown)}`);
  }
}

async function toTree(text: string, unit: Unit): Promise<{ root: Root; edits: Edit[]; truncateLine?: number }> {
  const { source, page } = unit;
  const { plugins, settings } = page;
  const prose = withoutCode(text);
  checkShape(prose, settings.limits);

  const parserFor = parsersByPlugins.get(plugins) ?? parsersWith(plugins.remarkPlugins);
  parsersByPlugins.set(plugins, parserFor);
  const parser = await parserFor(text, prose, source.format === 'mdx');
  const file = new VFile({ path: source.file, value: text, data: { frontMatter: source.frontMatter } });
  let markdown = parse(parser, file);
  if (text.includes(':::')) nestAdmonitions(markdown, parseInline);
  checkNesting(markdown, settings.limits);

  const edits = findEdits(markdown, text);
  const truncateLine = tidySyntax(markdown);
  if (plugins.remarkPlugins.length > 0) markdown = await runPlugins('remark', () => parser.run(markdown, file));
  const hasHtml = lowerBlocks(markdown, unit);

  let root = toHast.runSync(markdown, file);
  slugHeadings(root, unit);
  if (hasHtml) root = (await import('rehype-raw')).default({ passThrough: [...MDX_NODES] })(root, file);
  if (plugins.rehypePlugins.length > 0)
    root = await runPlugins('rehype', () => unified().use(plugins.rehypePlugins).run(root, file));
  return { root, edits, truncateLine };
}

async function compile(unit: Unit, props: Record<string, unknown> | undefined): Promise<Compiled> {
  const { source, page } = unit;
  const text = source.format === 'mdx' ? unwrapMdxFences(source.body) : source.body;
  const { root, edits, truncateLine } = await toTree(text, unit);

  const statements: Program['body'] = [];
  walk<Nodes>(root, (node) => node.type === 'mdxjsEsm' && statements.push(...(node.data?.estree?.body ?? [])));
  const bindings = bind(statements, unit, props);

  let hasCode = false;
  const partials: [JsxElement, string][] = [];
  const lower = (node: Nodes, parent: Nodes): ElementContent[] | undefined => {
    if (node.type === 'element') return lowerElement(node, unit);
    if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression')
      return lowerExpression(node, bindings, unit);
    if (
      node.type === 'text' &&
      !VERBATIM.test(parent.type === 'element' ? parent.tagName : (isJsx(parent) && parent.name) || '')
    ) {
      node.value = withEmoji(node.value);
    }
    if (node.type === 'mdxjsEsm' || node.type === 'comment') return [];
    return isJsx(node) ? lowerJsx(node, bindings, unit) : undefined;
  };
  rewrite<Nodes>(root, (node, parent) => {
    const partial = isJsx(node) && bindings.partials.get(node.name ?? '');
    if (partial) return void partials.push([node, partial]);
    const lowered = lower(node, parent);
    const [value] = lowered ?? [];
    if (node.type.endsWith('Expression') && value?.type === 'text') edits.push(...editOf(node, value.value));
    hasCode ||= !lowered && isCode(node, page.staticComponents);
    return lowered;
  });

  for (const [node, file] of partials) {
    const included = await includePartial(node, file, bindings, unit, compileUnit);
    edits.push(...editOf(node, included.markdown));
    Object.assign(node, included.node);
    hasCode ||= included.isCode;
  }
  const { scope, needsBundler } = bindings;
  return {
    nodes: root.children as ElementContent[],
    scope,
    hasCode,
    needsBundler,
    truncateLine,
    markdown: markdownCopy(text, edits, unit),
  };
}

/** `props` is left out for a file whose props are only known when it runs. */
export async function compileUnit(unit: Unit, props: Record<string, unknown> | undefined): Promise<Compiled> {
  const file = unit.chain.length > 1 ? unit.source.file : undefined;
  try {
    return await compile(unit, props);
  } catch (thrown) {
    // Some nesting only shows when the parser runs out of stack.
    if (thrown instanceof RangeError) overLimit({ file, line: 1 }, 'nesting', unit.page.settings.limits);
    if (!(thrown instanceof SiteError)) throw thrown;
    throw new SiteError(thrown.diagnostics.map((diagnostic) => ({ ...diagnostic, file: diagnostic.file ?? file })));
  }
}
