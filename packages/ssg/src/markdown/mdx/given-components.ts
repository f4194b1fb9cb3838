/** `<Partial components={{ blockquote: Notice }} />` replaces elements of that partial's Markdown. */
import type { ElementContent, Nodes } from 'hast';
import { isJsx, isNamed, OWN_PREFIX, THEME_PREFIX, walk } from '../tree.ts';

const GIVEN = '_given$';

/** The key under which a node can be replaced. A tag that the author wrote as JSX has none, as in MDX. */
function findKey(node: Nodes): string | undefined {
  if (node.type === 'element') return node.tagName.replace(OWN_PREFIX, '');
  if (!isJsx(node)) return undefined;
  if (node.name === `${THEME_PREFIX}Table`) return 'table';
  const level = node.name === `${THEME_PREFIX}Heading` && node.attributes.find((item) => isNamed(item, 'as'))?.value;
  return typeof level === 'string' ? level : undefined;
}

/** Makes the nodes look their component up, and gives the source of the table of those that they had. */
export function lookUpInProps(nodes: ElementContent[]): string {
  const defaults = new Map<string, string>();
  walk<Nodes>({ type: 'root', children: nodes }, (node) => {
    const key = findKey(node);
    if (!key || !/^[a-z]\w*$/.test(key)) return;
    if (node.type === 'element') {
      defaults.set(key, node.tagName === key ? `'${key}'` : node.tagName);
      node.tagName = `${GIVEN}.${key}`;
    } else if (isJsx(node)) {
      defaults.set(key, key === 'table' ? `${node.name}` : `(own) => <${node.name} as="${key}" {...own} />`);
      node.name = `${GIVEN}.${key}`;
      node.attributes = node.attributes.filter((item) => !isNamed(item, 'as'));
    }
  });
  return `{${[...defaults].map((entry) => entry.join(': '))}}`;
}

/** `defaults` are made once, so that React sees the same components on every render. */
export const printWithLookup = (defaults: string, body: string): string =>
  `((defaults) => (props) => { const ${GIVEN} = { ...defaults, ...props.components }; return ${body}; })(${defaults})`;
