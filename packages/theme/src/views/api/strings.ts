export { useBuildStrings as useApiStrings } from '../strings.ts';
