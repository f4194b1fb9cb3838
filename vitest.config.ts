import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    // Node loads the built package itself, as it does for a user.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/, /\/bin\/dist\.mjs$/] } },
    // Most tests run whole builds or a browser. These bounds only catch hangs; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
