import type { Origin } from './migration.ts';

/** What a stand-in turns into inside a string, so that the string can be told from a real one. */
export const UNKNOWN_TEXT = '\0unknown\0';

/**
 * Takes the place of a module that is not there. Any property of it, and any call, gives another stand-in.
 * `onUse` hears when the config calls it or computes with it, as opposed to just passing it on.
 */
export function standIn(origin: Origin, origins: WeakMap<object, Origin>, onUse: () => void): object {
  const derive = (change: Partial<Origin>): object => standIn({ ...origin, ...change }, origins, onUse);
  const used = <T>(result: T): T => {
    onUse();
    return result;
  };
  const get = (_target: object, key: string | symbol): unknown => {
    if (key === Symbol.toPrimitive) return () => used(UNKNOWN_TEXT);
    if (key === Symbol.iterator) return () => used([].values());
    if (typeof key === 'symbol' || key === 'then' || key === '__esModule') return undefined;
    return derive({ name: origin.name === 'default' ? key : `${origin.name}.${key}` });
  };
  // A bound function can be called with `new`, and has no fixed properties that a proxy must report as they are.
  const proxy = new Proxy(Object.bind(null), {
    get,
    apply: (_target, _self, args) => used(derive({ args: [...(origin.args ?? []), ...args] })),
    construct: (_target, args) => used(derive({ args })),
    // esbuild makes an import's namespace from the own keys and the prototype, so named imports are found here.
    getPrototypeOf: () => new Proxy({}, { get }),
  });
  origins.set(proxy, origin);
  return proxy;
}
