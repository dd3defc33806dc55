const TEST_CODE = [
  /(^|\/)(test_[^/]*|[^/]*_tests?|tests?)\.py$/,
  /(^|\/)([^/]*[._-](test|spec|test-d)|test-[^/]*|tests?)\.[cm]?[jt]sx?$/,
  /_test\.go$/,
  /(^|\/)tests\.rs$/,
  /_(spec|test)\.(rb|exs|dart|c|cc|cpp)$/,
  /(Tests?|Spec)\.(java|kt|scala|cs|php|swift)$/,
];
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__)\//;
/** Runners in these languages take every source file in a test folder for a test, whatever its name. */
const TEST_BY_FOLDER = /\.([cm]?[jt]sx?|rs)$/;
const SUPPORT_FOLDER = /(^|\/)(__snapshots__|__mocks__|__fixtures__|testdata|test[-_](data|utils|helpers|fixtures))\//;
const HELPER_FOLDER = /(^|\/)(tests?|specs?|__tests__)\/(.*\/)?(fixtures?|helpers?|support|snapshots|common)\//;
const RUNNER_SETTINGS = [
  /(^|\/)(conftest|sitecustomize|usercustomize)\.py$/,
  /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini)$/,
  /(^|\/)(vitest|jest|ava)\.([\w-]+\.)*(config|workspace|projects|setup)\.([\w-]+\.)*([cm]?[jt]sx?|json)$/,
  /(^|\/)(setupTests|test[-.]setup|(vitest|jest)-setup)\.[cm]?[jt]sx?$/,
  /(^|\/)(\.mocharc(\.\w+)?|mocha\.opts|\.taprc|nextest\.toml)$/,
  /\.(snap|ambr)$/,
];
const SHARED_SETTINGS =
  /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|\.npmrc|\.cargo\/config(\.toml)?|vite\.config\.[cm]?[jt]s)$/;

/** Whether the file holds tests. Paths are relative, with forward slashes. */
export function isTestFile(path: string): boolean {
  if (SUPPORT_FOLDER.test(path) || RUNNER_SETTINGS.some((pattern) => pattern.test(path))) return false;
  if (TEST_CODE.some((pattern) => pattern.test(path))) return true;
  return TEST_FOLDER.test(path) && TEST_BY_FOLDER.test(path) && !HELPER_FOLDER.test(path);
}

/** Whether the file serves tests and nothing else: fixtures, data, snapshots, runner settings and plugins. */
export function isTestSupport(path: string): boolean {
  if (isTestFile(path)) return false;
  return TEST_FOLDER.test(path) || SUPPORT_FOLDER.test(path) || RUNNER_SETTINGS.some((pattern) => pattern.test(path));
}

/** Whether the file can hold runner settings beside other things, as package.json and pyproject.toml do. */
export function isSharedSettings(path: string): boolean {
  return SHARED_SETTINGS.test(path);
}
