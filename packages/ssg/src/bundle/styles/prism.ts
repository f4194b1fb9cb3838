/** Turns themes in the format of prism-react-renderer into rules for our code blocks. */
import kebabCase from 'lodash-es/kebabCase.js';
import type { PrismTheme } from '../../config/style-schema.ts';
import type { Config } from '../../config/types.ts';

const toClass = (name: string): string => `.${name.replace(/[^\w-]/g, '\\$&')}`;

function printRule(selectors: string[], style: PrismTheme['plain']): string {
  const declarations = Object.entries(style).flatMap(([name, value]) =>
    value == null ? [] : `${name.startsWith('--') ? name : kebabCase(name)}: ${value};`,
  );
  return selectors.length > 0 ? `${selectors.join(', ')} { ${declarations.join(' ')} }` : '';
}

function printTheme({ plain: { color, backgroundColor, ...plain }, styles }: PrismTheme, block: string): string[] {
  return [
    printRule([block], { '--prism-color': color, '--prism-background-color': backgroundColor }),
    printRule([`${block} pre`], plain),
    ...styles.map(({ types, languages, style }) => {
      const scope = languages ? `${block} :where(${languages.map((name) => toClass(`language-${name}`))})` : block;
      return printRule(
        types.map((type) => `${scope} .token${toClass(type)}`),
        style,
      );
    }),
  ];
}

/** The block's title, buttons and lines follow its two colours, and the theme's own token colours stand back. */
const printGround = (block: string): string => `
  ${block} {
    --ink: var(--prism-color, currentcolor);
    --ssg-surface: var(--prism-background-color, transparent);
    --ssg-muted: color-mix(in srgb, var(--ink) 80%, transparent);
    --ssg-border: color-mix(in srgb, var(--ink) 15%, transparent);
    --ssg-accent: var(--ink);
    --ssg-accent-soft: color-mix(in srgb, var(--ink) 12%, transparent);
    background: var(--ssg-surface);
    color: var(--ink);
  }
  ${block} .token { color: inherit; font: inherit; }`;

export function printPrismCss({ theme, darkTheme = theme }: Config['prism']): string {
  const byScope =
    theme === darkTheme
      ? { '.ssg-code': theme }
      : { '[data-theme="light"] .ssg-code': theme, '[data-theme="dark"] .ssg-code': darkTheme };
  const rules = Object.entries(byScope).flatMap(([block, colours]) =>
    colours ? [printGround(block), ...printTheme(colours, block)] : [],
  );
  // Paper has no backgrounds, so it keeps the theme's colours, which are made for white.
  return rules.length > 0 ? `@layer ssg.brand { @media screen { ${rules.join('\n')} } }` : '';
}
