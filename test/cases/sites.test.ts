import { runCases } from './run.ts';
import cases from './sites.json';

runCases('Docusaurus sites, untouched', cases);
