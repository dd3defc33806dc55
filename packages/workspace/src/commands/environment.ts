const ALLOWED = [
  /^(PATH|HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM|TMPDIR|XDG_(CACHE|DATA)_HOME)$/,
  /^(VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|PYTHON(PATH|HOME|USERBASE|UNBUFFERED|UTF8))$/,
  /^UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|PROJECT_ENVIRONMENT)$/,
  /^(NODE_PATH|NVM_DIR|(VOLTA|PNPM|COREPACK)_HOME|(ASDF|MISE)_DATA_DIR|PLAYWRIGHT_BROWSERS_PATH)$/,
  /^(GO(ROOT|PATH|FLAGS|CACHE|MODCACHE|TOOLCHAIN)|CGO_ENABLED|CARGO_HOME|RUSTUP_(HOME|TOOLCHAIN))$/,
  /^((JAVA|GEM|GRADLE_USER)_HOME|GEM_PATH|DOTNET_ROOT|CC|CXX|SDKROOT|(LD_LIBRARY|PKG_CONFIG)_PATH)$/,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO|PIP_CERT)$/,
];
const FOR_NETWORK = /^((https?|no|all)_proxy|npm_config_registry|(PIP|UV)_(EXTRA_|DEFAULT_)?INDEX(_URL)?|GOPROXY)$/i;

const ALWAYS = {
  CI: '1',
  // Python trusts a .pyc whose source has the same size and second, so a quick edit would go untested.
  PYTHONDONTWRITEBYTECODE: '1',
  // Otherwise `git status` rewrites the user's index.
  GIT_OPTIONAL_LOCKS: '0',
  npm_config_update_notifier: 'false',
};

/** These tools would otherwise update the installed dependencies, or themselves, before they run anything. */
const NO_IMPLICIT_INSTALL = {
  UV_NO_SYNC: '1',
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
};

/** These tools would otherwise wait for a network that is not there. */
const OFFLINE = {
  UV_OFFLINE: '1',
  GOPROXY: 'off',
  CARGO_NET_OFFLINE: 'true',
  PIP_RETRIES: '0',
  npm_config_fetch_retries: '0',
  npm_config_manage_package_manager_versions: 'false',
  pnpm_config_pm_on_fail: 'ignore',
};

export interface EnvironmentOptions {
  passEnv: readonly string[];
  network: boolean;
  installing: boolean;
}

export function commandEnvironment({ passEnv, network, installing }: EnvironmentOptions): Record<string, string> {
  const pick = (wanted: (name: string) => boolean): Record<string, string> =>
    Object.fromEntries(
      Object.entries(process.env).flatMap(([name, value = '']) => (wanted(name) ? [[name, value]] : [])),
    );
  return {
    ...pick((name) => ALLOWED.some((pattern) => pattern.test(name)) || (network && FOR_NETWORK.test(name))),
    ...ALWAYS,
    ...(installing ? {} : NO_IMPLICIT_INSTALL),
    ...(network ? {} : OFFLINE),
    ...pick((name) => passEnv.includes(name)),
  };
}
