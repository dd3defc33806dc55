import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

/** Relative to the home folder. */
const CREDENTIALS = `
  .ssh .gnupg .aws .azure .kube .docker .oci .terraform.d/credentials.tfrc.json .vault-token .password-store .pki
  .netrc .git-credentials .pgpass .my.cnf .s3cfg .boto .env .cargo/credentials .cargo/credentials.toml .gem/credentials
  .pypirc .m2/settings.xml .gradle/gradle.properties .huggingface .cache/huggingface/token .cache/huggingface/stored_tokens
  .config/gh .config/hub .config/glab-cli .config/gcloud .config/git/credentials .config/op .config/rclone .config/sops
  .config/doctl .config/containers/auth.json .config/github-copilot .config/signoff .config/pypoetry/auth.toml
  .claude .claude.json .codex .gemini .local/share/keyrings .local/state/signoff
  .mozilla .thunderbird .config/google-chrome .config/chromium .config/BraveSoftware .config/microsoft-edge
  .bash_history .zsh_history .python_history .node_repl_history .psql_history .local/share/fish
  .bashrc .bash_profile .profile .zshrc .zshenv .zprofile .config/fish
  Library/Keychains Library/Cookies`;
/** They may hold tokens, but an install needs them to find the user's registry. */
const REGISTRY_SETTINGS = '.npmrc .yarnrc .yarnrc.yml .config/pnpm/rc .config/pip/pip.conf .pip/pip.conf';

/** The user's credentials, and Signoff's own settings and run data. */
export function privatePlaces(installing: boolean): string[] {
  const { SIGNOFF_HOME, XDG_STATE_HOME, XDG_CONFIG_HOME, XDG_RUNTIME_DIR } = process.env;
  const names = `${CREDENTIALS} ${installing ? '' : REGISTRY_SETTINGS}`.trim().split(/\s+/);
  const pointedAt = ['GOOGLE_APPLICATION_CREDENTIALS', 'AWS_SHARED_CREDENTIALS_FILE', 'KUBECONFIG', 'SSH_AUTH_SOCK'];
  return [
    ...[...names, 'Library/Application Support/signoff'].map((name) => path.join(homedir(), name)),
    ...[XDG_STATE_HOME, XDG_CONFIG_HOME].map((folder) => folder && path.join(folder, 'signoff')),
    ...pointedAt.map((name) => process.env[name]),
    SIGNOFF_HOME,
    XDG_RUNTIME_DIR,
  ].flatMap((place) => (place ? [path.resolve(place)] : []));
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
