import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { realPath } from '@signoff/core/system';
import { ENVIRONMENTS } from '@signoff/ecosystems';

/** Relative to the home folder. */
const CREDENTIALS = [
  // Keys and passwords
  '.ssh',
  '.gnupg',
  '.pki',
  '.password-store',
  '.vault-token',
  '.netrc',
  '.env',
  '.pgpass',
  '.my.cnf',
  '.config/op',
  '.config/sops',
  '.local/share/keyrings',
  'Library/Keychains',
  // Clouds and containers
  '.aws',
  '.azure',
  '.kube',
  '.docker',
  '.oci',
  '.s3cfg',
  '.boto',
  '.terraform.d/credentials.tfrc.json',
  '.config/gcloud',
  '.config/doctl',
  '.config/rclone',
  '.config/containers/auth.json',
  // Code hosts
  '.git-credentials',
  '.config/git/credentials',
  '.config/gh',
  '.config/hub',
  '.config/glab-cli',
  // Models and agents
  '.huggingface',
  '.cache/huggingface/token',
  '.cache/huggingface/stored_tokens',
  '.claude',
  '.claude.json',
  '.codex',
  '.gemini',
  '.config/github-copilot',
  '.config/signoff',
  '.local/state/signoff',
  'Library/Application Support/signoff',
  // Browsers and mail
  '.mozilla',
  '.thunderbird',
  'Library/Cookies',
  '.config/google-chrome',
  '.config/chromium',
  '.config/BraveSoftware',
  '.config/microsoft-edge',
  // Shells
  '.bash_history',
  '.zsh_history',
  '.psql_history',
  '.local/share/fish',
  '.bashrc',
  '.bash_profile',
  '.profile',
  '.zshrc',
  '.zshenv',
  '.zprofile',
  '.config/fish',
  ...ENVIRONMENTS.flatMap(({ credentials = [] }) => credentials),
];
const REGISTRY_SETTINGS = ENVIRONMENTS.flatMap(({ registrySettings = [] }) => registrySettings);

/** Variables whose values are private paths. */
const POINTING_VARIABLES = [
  'GOOGLE_APPLICATION_CREDENTIALS',
  'AWS_SHARED_CREDENTIALS_FILE',
  'KUBECONFIG',
  'SSH_AUTH_SOCK',
  'SIGNOFF_HOME',
  'XDG_RUNTIME_DIR',
];

/** The user's credentials, and Signoff's own settings and run data. */
export function privatePaths(installing: boolean): string[] {
  const { XDG_STATE_HOME, XDG_CONFIG_HOME } = process.env;
  const inHome = installing ? CREDENTIALS : [...CREDENTIALS, ...REGISTRY_SETTINGS];
  const paths = [
    ...inHome.map((name) => path.join(homedir(), name)),
    ...[XDG_STATE_HOME, XDG_CONFIG_HOME].map((folder) => folder && path.join(folder, 'signoff')),
    ...POINTING_VARIABLES.map((name) => process.env[name]),
  ];
  return paths.flatMap((file) => (file ? [path.resolve(file)] : []));
}

/** The harmless settings in a file of credentials, given by its real path. Some tools refuse an empty file. */
export function publicPartOf(file: string): string {
  const known = ENVIRONMENTS.flatMap(({ publicParts = {} }) => Object.entries(publicParts));
  const extract = known.find(([name]) => realPath(path.join(homedir(), name)) === file)?.[1];
  return extract?.(fs.readFileSync(file, 'utf8')) ?? '';
}

/** A read-only mount does not stop a program from connecting to a socket, such as Docker's. */
export function hostSockets(): string[] {
  try {
    const listed = fs.readFileSync('/proc/net/unix', 'utf8').matchAll(/^(?:\S+ +){7}(\/.*)$/gm);
    return [...new Set([...listed].map(([, file]) => file!))];
  } catch {
    return [];
  }
}
