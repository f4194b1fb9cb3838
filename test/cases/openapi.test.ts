import cases from './openapi.json';
import { runCases } from './run.ts';

runCases('API descriptions', cases);
