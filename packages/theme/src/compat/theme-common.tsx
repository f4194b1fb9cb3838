export { useColorMode } from '../preferences.ts';
