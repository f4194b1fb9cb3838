import Logo from '@theme/Logo';
import type { ReactNode } from 'react';
import type { Footer as FooterData } from '../../../shared/src/page.ts';
import { ConfiguredLink } from '../shell/ConfiguredLink.tsx';
import { LastUpdated } from '../shell/LastUpdated.tsx';
import { useStrings } from '../strings.ts';

function Column({ title, items }: FooterData['columns'][number]): ReactNode {
  return (
    <div>
      {title && <p>{title}</p>}
      <ul>
        {items.map((item, index) =>
          'href' in item ? (
            <li key={index}>
              <ConfiguredLink link={item} />
            </li>
          ) : (
            <li key={index} dangerouslySetInnerHTML={{ __html: item.html }} />
          ),
        )}
      </ul>
    </div>
  );
}

export default function Footer({ footer }: { footer: FooterData }): ReactNode {
  const text = useStrings();
  const { logo, columns, copyright, lastUpdated } = footer;
  if (!logo && columns.length === 0 && !copyright && !lastUpdated) return null;
  return (
    <footer className="ssg-footer">
      {logo && <Logo logo={logo} />}
      {columns.length > 0 && (
        <nav aria-label={text('footer.label')} className={columns[0]?.title ? 'ssg-footer-columns' : 'ssg-footer-row'}>
          {columns.map((column, index) => (
            <Column key={index} {...column} />
          ))}
        </nav>
      )}
      <div className="ssg-footer-notes">
        {copyright && <div dangerouslySetInnerHTML={{ __html: copyright }} />}
        {lastUpdated && <LastUpdated time={lastUpdated} />}
      </div>
    </footer>
  );
}
