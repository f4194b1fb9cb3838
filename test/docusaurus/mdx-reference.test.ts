/** Our MDX gives what the reference compiler's does. */
import { evaluate } from '@mdx-js/mdx';
import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { createElement } from 'react';
import * as runtime from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { build } from '../support/site.ts';

const HEADER = `export const count = 2;
export const list = ['a', 'b'];
export const Box = ({ children, ...rest }) => <section {...rest}>{children}</section>;
export const Shout = ({ text = 'hey', times = 1 }) => <b>{text.toUpperCase().repeat(times)}</b>;
export const kit = { Small: (props) => <small {...props} /> };
export function double(n) { return n * 2; }`;

const INLINE = [
  'plain words',
  '*stress* and **weight**',
  '`a < b`',
  '{count}',
  '{count + 1}',
  '{double(count)}',
  "{'{'}",
  '\\{no\\}',
  '&amp; &copy; &#65;',
  '{null}{false}{undefined}',
  '{0}',
  '{list}',
  '{list.length > 1 ? "many" : "one"}',
  `{\`n=\${count}\`}`,
  '{/* aside */}',
  '<Shout />',
  '<Shout text="a &amp; b" times={count} />',
  '<Shout {...{ text: "spread" }} times={2} />',
  '<kit.Small>small *print*</kit.Small>',
  '<span title={list[0]} data-n={count}>x</span>',
  '<>in a fragment</>',
  '<abbr title="a b" hidden>y</abbr>',
  '[link](https://example.com/a "Title")',
  '<i style={{ color: "red" }}>z</i>',
  '{count > 1 && <u>shown</u>}',
  '{list.map((item) => <kbd key={item}>{item}</kbd>)}',
  '{-count} {!count} {typeof count}',
];
const BLOCKS = [
  (text) => `Text ${text}.`,
  (text) => `> Quoted ${text}`,
  (text) => `- One ${text}\n- Two\n  1. Deep ${text}`,
  (text) => `- Loose ${text}\n\n- Two`,
  (text) => `<Box id="b">\n\nInside ${text}\n\n- item\n\n</Box>`,
  (text) => `<Box>\n  <Box title="inner">\n    Indented ${text}\n  </Box>\n</Box>`,
  (text) => `<div className="c">One line ${text}</div>`,
  (text) => `Broken\\\nline ${text}\n\n***`,
  (text) => `${text}`,
];
const LAYOUTS = [
  '',
  'export default function Layout({ children }) { return <aside>{children}</aside>; }',
  'export default ({ children }) => <Box title="layout">{children}</Box>;',
  'export default Box;',
];

/** Tags, attributes and words. An island's own element is not part of the page's structure. */
function outline(node) {
  if (node.nodeType === 3) return node.textContent;
  if (node.nodeType !== 1) return '';
  const inside = [...node.childNodes].map(outline).join('');
  if (node.hasAttribute('data-island')) return inside;
  const attributes = [...node.attributes].filter(({ name }) => name !== 'target' && name !== 'rel');
  return `<${node.localName}${attributes
    .map(({ name, value }) => ` ${name}="${value}"`)
    .sort()
    .join('')}>${inside}</>`;
}
const outlineInside = (element) =>
  [...element.childNodes]
    .map(outline)
    .join('')
    .replace(/\s*\n\s*/g, '');

test('on seeded mixtures of Markdown, JSX, expressions and layouts', async () => {
  const block = fc.tuple(fc.constantFrom(...BLOCKS), fc.constantFrom(...INLINE)).map(([make, text]) => make(text));
  const mixed = fc.sample(fc.tuple(fc.constantFrom(...LAYOUTS), fc.array(block, { minLength: 3, maxLength: 8 })), {
    seed: 1,
    numRuns: 40,
  });
  const each = BLOCKS.map((make) => ['', INLINE.map(make)]);
  const sources = [...each, ...mixed].map(([layout, blocks]) => [`${HEADER}\n${layout}`, ...blocks].join('\n\n'));
  const site = await build(Object.fromEntries(sources.map((source, index) => [`docs/p${index}.mdx`, source])));
  expect(site.output).toBe('');
  for (const [index, source] of sources.entries()) {
    const { default: Reference } = await evaluate(source, runtime);
    const expected = parseHTML(`<main>${renderToStaticMarkup(createElement(Reference))}</main>`).document.querySelector(
      'main',
    );
    expect(outlineInside(site.page(`/docs/p${index}/`).querySelector('.ssg-prose')), source).toBe(
      outlineInside(expected),
    );
  }
});
