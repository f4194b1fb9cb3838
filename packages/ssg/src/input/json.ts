import JSON5 from 'json5';
import { errorMessage, fail } from '../diagnostic.ts';

/** Comments and trailing commas are fine. */
export function parseJson(text: string, file: string): unknown {
  try {
    return text.trim() ? JSON5.parse(text) : undefined;
  } catch (thrown) {
    const line = (thrown as { lineNumber?: number }).lineNumber;
    fail(
      { file, line },
      `The JSON cannot be read: ${errorMessage(thrown).replace('JSON5: ', '')}.`,
      'Look for a missing comma, quote or bracket.',
    );
  }
}
