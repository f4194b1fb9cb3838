import { Children, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';

interface Props {
  language?: string;
  title?: ReactNode;
  /** A number is that of the first line. */
  showLineNumbers?: boolean | number;
  /** Lines highlighted at build time. */
  html?: string;
  className?: string;
  children?: ReactNode;
}

function plainLines(children: ReactNode): ReactNode {
  const parts = Children.toArray(children);
  if (parts.some((part) => typeof part === 'object')) return children;
  const lines = parts.join('').replace(/\n$/, '').split('\n');
  return lines.map((line, index) => <span key={index} className="ssg-line">{`${line}\n`}</span>);
}

export default function CodeBlock({ language, title, showLineNumbers, html, className, children }: Props): ReactNode {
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
          {...(html === undefined ? { children: plainLines(children) } : { dangerouslySetInnerHTML: { __html: html } })}
        />
      </pre>
      <button type="button" data-action="wrap" aria-label={text('code.wrap')} aria-pressed="false" />
      <button type="button" data-action="copy" aria-label={text('code.copy')} />
    </div>
  );
}
