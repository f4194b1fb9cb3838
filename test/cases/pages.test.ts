import cases from './pages.json';
import { runCases } from './run.ts';

runCases('faults reported against other generators', cases);
