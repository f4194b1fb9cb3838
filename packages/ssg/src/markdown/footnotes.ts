import type { Nodes, Root } from 'hast';
import { walk } from './tree.ts';
import type { PageState } from './unit.ts';

const FOOTNOTE_ID = /^#?(user-content-fn(ref)?-|footnote-label$)/;

/** Each file numbers its own footnotes, so on one page all lists but the first need ids of their own. */
export function separateFootnotes(root: Root, page: PageState): void {
  const hasList = root.children.some((node) => node.type === 'element' && 'dataFootnotes' in node.properties);
  if (!hasList || ++page.footnoteLists === 1) return;
  walk<Nodes>(root, (node) => {
    if (node.type !== 'element') return;
    for (const name of ['id', 'href', 'ariaDescribedBy']) {
      const value = String(node.properties[name]);
      if (FOOTNOTE_ID.test(value)) node.properties[name] = `${value}--${page.footnoteLists}`;
    }
  });
}
