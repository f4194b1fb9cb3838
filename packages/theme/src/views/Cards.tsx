import type { ReactNode } from 'react';
import type { Card } from '../../../shared/src/page.ts';
import { useCountedStrings } from '../plurals.ts';

export function Cards({ cards }: { cards: Card[] }): ReactNode {
  const text = useCountedStrings();
  return (
    <ul className="ssg-cards">
      {cards.map(({ href, label, description, count }, index) => {
        const summary = description || (count ? text(count === 1 ? 'cards.one' : 'cards.many', count) : '');
        return (
          <li key={index}>
            <a href={href}>
              <strong>{label}</strong> {summary && <span>{summary}</span>}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
