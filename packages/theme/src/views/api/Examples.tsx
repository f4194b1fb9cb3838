import type { ReactNode } from 'react';
import type { ApiCode, ApiOperation } from '../../../../shared/src/api.ts';
import CodeBlock from '../../prose/CodeBlock.tsx';
import TabItem from '../../prose/TabItem.tsx';
import Tabs from '../../prose/Tabs.tsx';
import { useApiStrings } from './strings.ts';

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="ssg-api-panel">
      <p className="ssg-api-panel-title">{title}</p>
      {children}
    </div>
  );
}

/** One example is simply shown. Of several, each has its name, and opens on request. */
export function Examples({ examples, isFolded }: { examples: ApiCode[]; isFolded?: boolean }): ReactNode {
  return examples.map(({ label, language, code }, index) => {
    const block = <CodeBlock key={index} language={language} html={code} />;
    if (examples.length === 1 && !isFolded) return block;
    return (
      <details key={index} open={index === 0 && !isFolded}>
        <summary>{label}</summary>
        {block}
      </details>
    );
  });
}

export function OperationExamples({ operation }: { operation: ApiOperation }): ReactNode {
  const text = useApiStrings();
  const { samples, examples } = operation;
  const responses = operation.responses.filter((response) => response.examples.length > 0);
  const hasSamples = samples.length > 0;
  return (
    <>
      {hasSamples && (
        <Panel title={text('api.request')}>
          <Tabs groupId="api-language">
            {samples.map((sample) => (
              <TabItem key={sample.label} value={sample.label}>
                <Examples examples={[sample]} />
              </TabItem>
            ))}
          </Tabs>
        </Panel>
      )}
      {responses.length > 0 && (
        <Panel title={text('api.response')}>
          <Tabs>
            {responses.map((response) => (
              <TabItem key={response.status} value={response.status}>
                <Examples examples={response.examples} />
              </TabItem>
            ))}
          </Tabs>
        </Panel>
      )}
      {examples.length > 0 && (
        <Panel title={text(hasSamples ? 'api.moreExamples' : 'api.payload')}>
          <Examples examples={examples} isFolded={hasSamples} />
        </Panel>
      )}
    </>
  );
}
