import { runCases } from './run.ts';
import cases from './translations.json';

runCases('Translations', cases);
