import { runCases } from './run.ts';
import cases from './translations.json';

runCases('Translations', cases, ['reading-time-chinese', 'footnote-labels-in-german']);
