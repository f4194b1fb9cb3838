import { runCases } from './run.ts';
import cases from './sites.json';

const pending = [
  'config-functions-run',
  'trailing-slash-unset',
  'trailing-slash-false',
  'global-mdx-components',
  'root-context-reaches-pages',
  'docs-hooks',
  'local-plugin-adds-routes-and-data',
  'wrapped-theme-parts',
  'ejected-part-is-named-and-skipped',
  'client-module-sees-navigation',
  'messages-of-the-default-language',
  'links-that-the-host-serves',
  'second-blog-and-own-admonition',
];

runCases('Docusaurus sites, untouched', cases, pending);
