import { type ReactNode, useCallback, useId } from 'react';
import { retryableImport } from '../client/retryable-import.ts';
import { useColorMode } from '../preferences.ts';
import { Pending } from '../shell/Pending.tsx';
import { useLazy } from '../shell/use-lazy.ts';
import CodeBlock from './CodeBlock.tsx';

const loadMermaid = retryableImport(() => import('mermaid'));

/** Shows the diagram's source until it is drawn, and to readers without scripts. */
export default function Mermaid({ value }: { value: string }): ReactNode {
  const { colorMode } = useColorMode();
  const id = useId().replace(/\W/g, '');

  const draw = useCallback(async () => {
    const { default: mermaid } = await loadMermaid();
    const theme = colorMode === 'dark' ? 'dark' : 'default';
    mermaid.initialize({ startOnLoad: false, theme, suppressErrorRendering: true });
    return mermaid.render(`mermaid-${id}-${colorMode}`, value);
  }, [colorMode, id, value]);
  const { value: diagram, failure } = useLazy(draw, true);

  if (diagram) return <div className="ssg-mermaid" dangerouslySetInnerHTML={{ __html: diagram.svg }} />;
  return (
    <>
      <CodeBlock language="mermaid">{value}</CodeBlock>
      {failure && <Pending failure={failure} />}
    </>
  );
}
