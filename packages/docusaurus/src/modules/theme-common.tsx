export { useColorMode } from '../../../theme/src/preferences.ts';
