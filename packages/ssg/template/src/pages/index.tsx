import Link from '@docusaurus/Link';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';
import styles from './index.module.css';

const cards = [
  { title: 'Get started', text: 'Find your way around this folder.', to: '/docs/intro/' },
  { title: 'Write', text: 'Add pages, with notes, code and tabs.', to: '/docs/guides/writing/' },
  { title: 'Publish', text: 'Build the site and put it on any static host.', to: '/docs/guides/publishing/' },
];

export default function Home() {
  const { siteConfig } = useDocusaurusContext();
  return (
    <Layout>
      <header className={styles.banner}>
        <h1>{siteConfig.title}</h1>
        <p>{siteConfig.tagline}</p>
      </header>
      <div className={styles.cards}>
        {cards.map(({ title, text, to }) => (
          <Link key={to} to={to} className={styles.card}>
            <h2>{title}</h2>
            <p>{text}</p>
          </Link>
        ))}
      </div>
    </Layout>
  );
}
