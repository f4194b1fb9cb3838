import { Children, type ReactNode, useMemo } from 'react';
import { classNames } from '../class-names.ts';
import { useSurroundings } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';

interface Props {
  language?: string;
  title?: ReactNode;
  /** A number is that of the first line. */
  showLineNumbers?: boolean | number;
  /** Lines highlighted at build time. */
  html?: string;
  metastring?: string;
  className?: string;
  children?: ReactNode;
}

const printPlainLines = (code: string): string =>
  code
    .split('\n')
    .map((line) => `<span class="ssg-line">${line.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}\n</span>`)
    .join('');

/**
 * The browser has no highlighter. It keeps the colours from the server until the text changes, as React
 * leaves the element alone while this object is the same. Gives nothing for children that are not only text.
 */
function useMarkup({ html, language, metastring = '', className, children }: Props): { __html: string } | undefined {
  const { highlight } = useSurroundings();
  const parts = Children.toArray(children);
  const code = parts.some((part) => typeof part === 'object') ? undefined : parts.join('').replace(/\n$/, '');
  const label = language ?? /language-(\S+)/.exec(className ?? '')?.[1];
  return useMemo(() => {
    const lines =
      html ?? (code === undefined ? undefined : (highlight?.(code, label, metastring) ?? printPlainLines(code)));
    return lines === undefined ? undefined : { __html: lines };
  }, [html, code, label, metastring, highlight]);
}

export default function CodeBlock(props: Props): ReactNode {
  const { language, title, showLineNumbers, className, children } = props;
  const markup = useMarkup(props);
  const text = useStrings();
  const classes = useClasses();
  const languageClass = language && `language-${language}`;
  const firstLine = showLineNumbers === true ? 1 : showLineNumbers;
  const isNumbered = typeof firstLine === 'number';
  return (
    <div
      className={classes(
        classNames('ssg-code', isNumbered && 'ssg-numbered', className),
        'theme-code-block',
        languageClass,
      )}
    >
      {title && <div className="ssg-code-title">{title}</div>}
      <pre
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long line must be scrollable by keyboard
        tabIndex={0}
        className={classes('', 'prism-code', languageClass)}
        style={isNumbered ? { counterReset: `line ${firstLine - 1}` } : undefined}
      >
        <code
          className={languageClass}
          {...(markup ? { dangerouslySetInnerHTML: markup } : { children })}
          suppressHydrationWarning
        />
      </pre>
      <button type="button" data-action="wrap" aria-label={text('code.wrap')} aria-pressed="false" />
      <button type="button" data-action="copy" aria-label={text('code.copy')} />
    </div>
  );
}
