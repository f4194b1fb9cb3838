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
import { TABLE_RULE } from './lines.ts';
import { admonitionSyntax } from './syntax/admonition.ts';
import { commentSyntax } from './syntax/comment.ts';
import type { Syntax } from './syntax/construct.ts';
import { headingIdSyntax } from './syntax/heading-id.ts';

/** Each extension slows the parser down, so it is only switched on for a text that shows its sign. */
const OPTIONAL_SYNTAX: (Syntax & { sign: RegExp; outsideCode?: true; onlyMdx?: true })[] = [
  { sign: TABLE_RULE, micromark: gfmTable(), mdast: gfmTableFromMarkdown() },
  { sign: /~/, micromark: gfmStrikethrough(), mdast: gfmStrikethroughFromMarkdown() },
  { sign: /\[\^/, micromark: gfmFootnote(), mdast: gfmFootnoteFromMarkdown() },
  { sign: /\[[\sxX]\]/, micromark: gfmTaskListItem(), mdast: gfmTaskListItemFromMarkdown() },
  {
    // The costliest by far. URLs in code samples and in `[text](url)` do not need it.
    sign: /(?<!\]\()https?:\/\/|(?<!\/)www\.|[\w.+-]@[\w-]+\./i,
    outsideCode: true,
    micromark: gfmAutolinkLiteral(),
    mdast: gfmAutolinkLiteralFromMarkdown(),
  },
  { sign: /:::/, ...admonitionSyntax },
  { sign: /\{#/, ...headingIdSyntax },
  { sign: /<!--/, onlyMdx: true, ...commentSyntax },
];

function addSyntax(this: Processor, syntaxes: Syntax[]): undefined {
  const data = this.data();
  data.micromarkExtensions = [
    ...(data.micromarkExtensions ?? []),
    ...syntaxes.flatMap(({ micromark }) => micromark ?? []),
  ];
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), ...syntaxes.map(({ mdast }) => mdast)];
}

export type Parser = Processor<Root>;

/** Gives the processor for a text, given also without its code fences. Its `run` applies `plugins`. */
export function parsersWith(plugins: PluggableList): (text: string, prose: string, isMdx: boolean) => Promise<Parser> {
  const parsers = new Map<string, Parser>();
  return async (text, prose, isMdx) => {
    const syntaxes = OPTIONAL_SYNTAX.filter(
      ({ sign, outsideCode, onlyMdx }) => (isMdx || !onlyMdx) && sign.test(outsideCode ? prose : text),
    );
    const key = `${isMdx} ${syntaxes.map((syntax) => OPTIONAL_SYNTAX.indexOf(syntax))}`;
    let parser = parsers.get(key);
    if (!parser) {
      const mdx = isMdx ? [(await import('remark-mdx')).default] : [];
      // Syntax that is added later is tried first, so ours gets `{#id}` and `<!--` before MDX does.
      parser = unified().use(remarkParse).use(mdx).use(plugins).use(addSyntax, syntaxes).freeze() as Parser;
      parsers.set(key, parser);
    }
    return parser;
  };
}

const inlineParser = unified()
  .use(remarkParse)
  .use(addSyntax, [{ micromark: gfmStrikethrough(), mdast: gfmStrikethroughFromMarkdown() }]);

/** Parses one line that stands outside the flow of a page, such as a title. */
export function parseInline(text: string): PhrasingContent[] {
  if (!/[\\`*_~[<&]/.test(text)) return [{ type: 'text', value: text }];
  const [heading] = inlineParser.parse(`# ${text}`).children;
  return heading?.type === 'heading' ? heading.children : [];
}
