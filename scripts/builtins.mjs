// Slow to load, and used only through plain functions, so it can wait for the first call.
const ON_FIRST_CALL = new Set(['node:crypto']);

/**
 * An esbuild plugin that takes from Node's own modules only what the code uses. A plain `import` of one reads every
 * export, and so loads what Node had put off: streams for `node:fs`, Web Crypto for `node:crypto`, and so on.
 */
export const lightBuiltins = {
  name: 'light-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, async ({ path }) => {
      const { default: _whole, ...members } = await import(path);
      const builtin = `process.getBuiltinModule(${JSON.stringify(path)})`;
      const lines = ON_FIRST_CALL.has(path) ? deferred(builtin, members) : immediate(builtin, members);
      return { contents: lines.join('\n') };
    });
  },
};

const immediate = (builtin, members) => [
  `export default /* @__PURE__ */ ${builtin};`,
  ...Object.keys(members).map((name) => `export const ${name} = /* @__PURE__ */ (() => ${builtin}.${name})();`),
];

/** Classes and values are left out, so that importing one fails the build. */
const deferred = (builtin, members) =>
  Object.keys(members)
    .filter((name) => /^[a-z]/.test(name) && typeof members[name] === 'function')
    .map((name) => `export const ${name} = (...args) => ${builtin}.${name}(...args);`);
