import { ENVIRONMENTS } from '@signoff/ecosystems';

const PASSED = new Set([
  'PATH',
  'HOME',
  'USER',
  'LOGNAME',
  'SHELL',
  'LANG',
  'LANGUAGE',
  'TZ',
  'TERM',
  'CI',
  'NO_COLOR',
  'FORCE_COLOR',
  'COLORTERM',
  'TMPDIR',
  'XDG_CACHE_HOME',
  'XDG_DATA_HOME',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  ...ENVIRONMENTS.flatMap(({ passed }) => passed),
]);
const LOCALE = /^LC_[A-Z]+$/;
const PASSED_WITH_NETWORK = new Set([
  'HTTP_PROXY',
  'HTTPS_PROXY',
  'NO_PROXY',
  'ALL_PROXY',
  ...ENVIRONMENTS.flatMap(({ passedWithNetwork = [] }) => passedWithNetwork.map((name) => name.toUpperCase())),
]);

export interface EnvironmentOptions {
  passEnv: readonly string[];
  network: boolean;
  installing: boolean;
}

/** The variables that a command gets: those of the user's that are allowed, and the settings that its tools need. */
export function commandEnvironment({ passEnv, network, installing }: EnvironmentOptions): Record<string, string> {
  const isAllowed = (name: string): boolean =>
    PASSED.has(name) || LOCALE.test(name) || (network && PASSED_WITH_NETWORK.has(name.toUpperCase()));
  // Without GIT_OPTIONAL_LOCKS, `git status` rewrites the user's index.
  const variables = { ...userVariables(isAllowed), GIT_OPTIONAL_LOCKS: '0' };
  for (const { always, noImplicitInstall, offline } of ENVIRONMENTS) {
    Object.assign(variables, always);
    if (!installing) Object.assign(variables, noImplicitInstall);
    if (!network) Object.assign(variables, offline);
  }
  return { ...variables, ...userVariables((name) => passEnv.includes(name)) };
}

export function userVariables(isWanted: (name: string) => boolean): Record<string, string> {
  const wanted = Object.entries(process.env).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.map(([name, value = '']) => [name, value]));
}
