import type { ReactNode } from 'react';
import styles from './ClaimTimeline.module.css';

/** The example that runs through the docs, as told in the platform overview. */
const steps = [
  { date: '3 Mar', what: 'You create the claim', event: 'claim.created', open: '120.00' },
  { date: '5 Mar', what: 'A friendly reminder arrives', event: 'message.delivered', open: '120.00' },
  { date: '12 Mar', what: 'A second one adds a fee', event: 'claim.balance_changed', open: '125.00' },
  { date: '16 Mar', what: 'A first payment comes in', event: 'payment.booked', open: '85.00' },
  { date: '1 Jun', what: 'The last installment is paid', event: 'claim.status_changed', open: '0.00' },
];

export function ClaimTimeline(): ReactNode {
  return (
    <figure className={styles.card}>
      <figcaption>
        <span>
          Example claim <b>INV-2026-0142</b>
        </span>
        <span>Open, EUR</span>
      </figcaption>
      <ol>
        {steps.map(({ date, what, event, open }) => (
          <li key={date}>
            <span className={styles.date}>{date}</span>
            <span className={styles.what}>
              {what} <code>{event}</code>
            </span>
            <span className={styles.amount}>{open}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
