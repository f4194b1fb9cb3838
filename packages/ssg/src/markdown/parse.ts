import type { PhrasingContent, Root } from 'mdast';
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import remarkParse from 'remark-parse';
import { type PluggableList, type Processor, unified } from 'unified';
import type { VFile } from 'vfile';
import { fail } from '../diagnostic.ts';
import { type Format, TABLE_RULE } from './lines.ts';
import { parseInPieces } from './pieces.ts';
import { admonitionSyntax, nestAdmonitions } from './syntax/admonition.ts';
import { commentSyntax, withCommentAsExpression } from './syntax/comment.ts';
import type { Syntax } from './syntax/construct.ts';
import { headingIdSyntax } from './syntax/heading-id.ts';
import type { TreeNode } from './tree.ts';

type Parser = Processor<Root>;

/** Each extension slows the parser down, so it is only switched on for a text that shows its sign. */
interface OptionalSyntax extends Syntax {
  sign: RegExp;
  onlyMdx?: true;
}

const STRIKETHROUGH: OptionalSyntax = {
  sign: /~/,
  micromark: gfmStrikethrough(),
  mdast: gfmStrikethroughFromMarkdown(),
};

/** The costliest by far. URLs in code samples and in `[text](url)` do not need it. */
const AUTOLINKS: OptionalSyntax = {
  sign: /(?<!\]\()https?:\/\/|(?<!\/)www\.|[\w.+-]@[\w-]+\./i,
  micromark: gfmAutolinkLiteral(),
  mdast: gfmAutolinkLiteralFromMarkdown(),
};
const BARE_ADDRESS = /https?:\/\/|www\.|[\w.+-]@[\w-]+\./i;

const OPTIONAL_SYNTAX: OptionalSyntax[] = [
  { sign: TABLE_RULE, micromark: gfmTable(), mdast: gfmTableFromMarkdown() },
  STRIKETHROUGH,
  { sign: /\[\^/, micromark: gfmFootnote(), mdast: gfmFootnoteFromMarkdown() },
  { sign: /\[[\sxX]\]/, micromark: gfmTaskListItem(), mdast: gfmTaskListItemFromMarkdown() },
  AUTOLINKS,
  { sign: /:::/, ...admonitionSyntax },
  { sign: /\{#/, ...headingIdSyntax },
  { sign: /<!--/, onlyMdx: true, ...commentSyntax },
];

function addSyntax(this: Processor, syntaxes: Syntax[]): undefined {
  const data = this.data();
  data.micromarkExtensions = [...(data.micromarkExtensions ?? []), ...syntaxes.map(({ micromark }) => micromark)];
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), ...syntaxes.map(({ mdast }) => mdast)];
}

const parsersByPlugins = new WeakMap<PluggableList, Map<string, Parser>>();

async function parserFor(syntaxes: OptionalSyntax[], format: Format, plugins: PluggableList): Promise<Parser> {
  const parsers = parsersByPlugins.get(plugins) ?? new Map<string, Parser>();
  parsersByPlugins.set(plugins, parsers);
  const key = `${format} ${syntaxes.map((syntax) => OPTIONAL_SYNTAX.indexOf(syntax))}`;
  let parser = parsers.get(key);
  if (!parser) {
    const mdx = format === 'mdx' ? [(await import('remark-mdx')).default] : [];
    // Syntax that is added later is tried first, so ours gets `{#id}` and `<!--` before MDX does.
    parser = unified().use(remarkParse).use(mdx).use(plugins).use(addSyntax, syntaxes).freeze() as Parser;
    parsers.set(key, parser);
  }
  return parser;
}

const PIECE_LENGTH = 50_000;

function parseLong(parser: Parser, file: VFile): Root {
  try {
    return parseInPieces(String(file), PIECE_LENGTH, (value) => parser.parse({ path: file.path, value }));
  } catch {
    // Only the whole text gives a fault its right place.
    return parser.parse(file);
  }
}

/** What MDX throws. */
type SyntaxFault = Error & { line?: number; place?: { offset?: number } };

function parseOrFail(parser: Parser, file: VFile): Root {
  try {
    return file.value.length > 4 * PIECE_LENGTH ? parseLong(parser, file) : parser.parse(file);
  } catch (thrown) {
    if (!(thrown instanceof Error) || !('reason' in thrown)) throw thrown;
    const { line, place, message, cause }: SyntaxFault = thrown;
    const mended = withCommentAsExpression(String(file), place?.offset);
    if (mended) return parseOrFail(parser, Object.assign(file, { value: mended }));
    const detail = cause instanceof Error ? ` (${cause.message})` : '';
    fail(
      { line: line ?? Number(/\((\d+):\d+/.exec(message)?.[1] ?? 1) },
      `The MDX cannot be read: ${message}${detail}.`,
      'In MDX "{" and "<" start code. Put them in backticks or after a backslash, and close every tag.',
    );
  }
}

function hasBareAddress({ type, value = '', children = [] }: TreeNode): boolean {
  if (type === 'text') return BARE_ADDRESS.test(value);
  return type !== 'link' && type !== 'linkReference' && children.some(hasBareAddress);
}

/** `prose` is the text without its code fences. The `run` of the parser that is given back applies `plugins`. */
export async function parsePage(
  file: VFile,
  prose: string,
  format: Format,
  plugins: PluggableList,
): Promise<{ parser: Parser; tree: Root }> {
  const text = String(file);
  const parse = async (withAutolinks: boolean): Promise<{ parser: Parser; tree: Root }> => {
    const isNeeded = (syntax: OptionalSyntax): boolean =>
      syntax === AUTOLINKS ? withAutolinks : (format === 'mdx' || !syntax.onlyMdx) && syntax.sign.test(text);
    const parser = await parserFor(OPTIONAL_SYNTAX.filter(isNeeded), format, plugins);
    return { parser, tree: parseOrFail(parser, file) };
  };

  // Where code and links are is only a guess before parsing, so the tree has the last word.
  const showsAutolinks = AUTOLINKS.sign.test(prose);
  const first = await parse(showsAutolinks);
  const { parser, tree } = !showsAutolinks && hasBareAddress(first.tree) ? await parse(true) : first;
  if (text.includes(':::')) nestAdmonitions(tree, (title) => parseTitle(title, parser));
  return { parser, tree };
}

const inlineParser = unified().use(remarkParse).use(addSyntax, [STRIKETHROUGH]) as Parser;

/** Parses one line that stands outside the flow of a page, such as a title. */
export function parseInline(text: string, parser = inlineParser): PhrasingContent[] {
  const isPlain = !/[\\`*_~[<&{$]/.test(text) && !BARE_ADDRESS.test(text);
  if (isPlain) return [{ type: 'text', value: text }];
  const [heading] = parser.parse(`# ${text}`).children;
  return heading?.type === 'heading' ? heading.children : [];
}

/** An admonition's title has the syntax of its page. One that is not valid MDX is read as Markdown. */
function parseTitle(title: string, parser: Parser): PhrasingContent[] {
  try {
    return parseInline(title, parser);
  } catch {
    return parseInline(title);
  }
}
