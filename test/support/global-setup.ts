import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one scratch folder, outside the checkout, and removes it afterwards. */
export default function setup() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ssg-test-')));
  process.env.SSG_TEST_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
