import Link from '@docusaurus/Link';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import { ClaimTimeline } from '../components/ClaimTimeline.tsx';
import styles from './index.module.css';

/** `icon` is an SVG path on a 24 by 24 grid. */
const topics = [
  {
    title: 'Claim management',
    text: 'Create claims, follow their status, correct amounts and report payments.',
    to: '/docs/basics/claim-management/',
    icon: 'M6 3h12v18l-3-2-3 2-3-2-3 2zm3.5 5.5h5m-5 4h5',
  },
  {
    title: 'Reminder process',
    text: 'When each reminder is sent, on which channel and with what fee.',
    to: '/docs/basics/reminder-process/',
    icon: 'M4.5 17h15L18 14v-4a6 6 0 0 0-12 0v4zm5.5 3.5h4',
  },
  {
    title: 'Landing page',
    text: 'The hosted page on which a debtor sees a claim, pays it or objects.',
    to: '/docs/basics/landing-page/',
    icon: 'M3.5 5h17v14h-17zm0 4.5h17M7 14h5',
  },
  {
    title: 'Installments and pay later',
    text: 'Split a balance or postpone it, and handle a missed payment.',
    to: '/docs/basics/installment-plan/',
    icon: 'M4 5.5h16V20H4zM8 3v4m8-4v4M4 10.5h16M8 15h1m2.5 0h1m2.5 0h1',
  },
];

const routes = [
  {
    title: 'Call the API',
    text: 'For systems that react to single events.',
    links: [
      { label: 'Getting started', to: '/docs/api/getting-started/' },
      { label: 'Tutorial: attach an invoice', to: '/docs/api/tutorials/attachments-tutorial/' },
      { label: 'API reference', to: '/openapi/' },
    ],
  },
  {
    title: 'Receive webhooks',
    text: 'Hear about each payment, bounce and status.',
    links: [
      { label: 'Endpoints and signatures', to: '/docs/webhooks/overview/' },
      { label: 'Event types', to: '/docs/webhooks/event/' },
      { label: 'Message delivery', to: '/docs/webhooks/messaging/' },
    ],
  },
  {
    title: 'Exchange files',
    text: 'For accounting systems with a nightly export.',
    links: [
      { label: 'CSV imports', to: '/docs/data/import/' },
      { label: 'Reports', to: '/docs/data/report/' },
      { label: 'SFTP transfer', to: '/docs/data/transfer/' },
    ],
  },
  {
    title: 'Keep up',
    text: 'What has changed, and what may change next.',
    links: [
      { label: 'Changelog', to: '/docs/changelog/' },
      { label: 'Experimental features', to: '/docs/experimental/' },
      { label: 'Blog', to: '/blog/' },
    ],
  },
];

function Hero({ tagline }: { tagline?: string }): ReactNode {
  return (
    <div className={styles.hero}>
      <div className={styles.column}>
        <div>
          <h1>
            From overdue invoice to <em>settled claim</em>
          </h1>
          <p>{tagline}.</p>
          <div className={styles.actions}>
            <Link className="ssg-button primary" to="/docs/basics/">
              Read the docs
            </Link>
            <Link className="ssg-button" to="/docs/api/getting-started/">
              Make your first request
            </Link>
          </div>
        </div>
        <ClaimTimeline />
      </div>
    </div>
  );
}

function Topics(): ReactNode {
  return (
    <section className={styles.column}>
      <h2>Understand the platform</h2>
      <div className={styles.topics}>
        {topics.map(({ title, text, to, icon }) => (
          <Link key={to} to={to}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            <h3>{title}</h3>
            <p>{text}</p>
          </Link>
        ))}
      </div>
    </section>
  );
}

function Routes(): ReactNode {
  return (
    <section className={styles.column}>
      <h2>Build your integration</h2>
      <div className={styles.routes}>
        {routes.map(({ title, text, links }) => (
          <div key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
            <ul>
              {links.map(({ label, to }) => (
                <li key={to}>
                  <Link to={to}>{label}</Link>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

export default function Home(): ReactNode {
  const { tagline } = useDocusaurusContext().siteConfig;
  return (
    <Layout description={tagline}>
      <div className={styles.home}>
        <Hero tagline={tagline} />
        <Topics />
        <Routes />
      </div>
    </Layout>
  );
}
