import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';

/** Runs a CommonJS bundle from memory and gives its exports. Unlike an import, it can be collected afterwards. */
export function runScript(code: string, filename: string, shared?: unknown): unknown {
  const module = { exports: {} };
  compileFunction(code, ['module', 'exports', 'require', 'ssgShared'], { filename })(
    module,
    module.exports,
    createRequire(import.meta.url),
    shared,
  );
  return module.exports;
}
