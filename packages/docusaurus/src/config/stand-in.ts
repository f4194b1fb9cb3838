/** The import that a value came from. */
export interface Origin {
  /** A package, or the absolute path of a file. */
  from: string;
  name: string;
  /** Set on what takes the place of a module that is not run. */
  isStandIn?: boolean;
  /** On what a stand-in returned: the arguments of the calls that led to it. */
  args?: unknown[];
}

/** What a stand-in turns into inside a string, so that the string can be told from a real one. */
export const UNKNOWN_TEXT = '\0unknown\0';

/**
 * Takes the place of a module that is not there. Any property of it, and any call, gives another stand-in.
 * `onUse` hears when the config calls it or computes with it, as opposed to just passing it on.
 * `exports` are the parts that do work; `default` there is what a call of the module itself runs.
 */
export function standIn(
  origin: Origin,
  origins: WeakMap<object, Origin>,
  onUse: () => void,
  exports: Record<string, unknown> = {},
): object {
  const derive = (change: Partial<Origin>): object => standIn({ ...origin, ...change }, origins, onUse);
  const used = <T>(result: T): T => {
    onUse();
    return result;
  };
  const get = (_target: object, key: string | symbol): unknown => {
    if (key === Symbol.toPrimitive) return () => used(UNKNOWN_TEXT);
    if (key === Symbol.iterator) return () => used([].values());
    if (key === 'default') return proxy;
    if (Object.hasOwn(exports, key)) return exports[key as string];
    if (typeof key === 'symbol' || key === 'then' || key === '__esModule') return undefined;
    return derive({ name: origin.name === 'default' ? key : `${origin.name}.${key}` });
  };
  // A bound function can be called with `new`, and has no fixed properties that a proxy must report as they are.
  const proxy: object = new Proxy(Object.bind(null), {
    get,
    apply: (_target, _self, args) =>
      typeof exports.default === 'function'
        ? exports.default(...args)
        : used(derive({ args: [...(origin.args ?? []), ...args] })),
    construct: (_target, args) => used(derive({ args })),
    // esbuild makes an import's namespace from the own keys and the prototype, so named imports are found here.
    getPrototypeOf: () => new Proxy({}, { get }),
  });
  origins.set(proxy, { ...origin, isStandIn: true });
  return proxy;
}
