import { checkRoles, modelIdFor, type Environment, type Settings } from '@signoff/runs';
import { ROLES } from '@signoff/teams';

export interface RoleModel {
  role: string;
  model: string;
  fallback?: string;
  /** False for a role that `run` would not have with these settings. */
  active: boolean;
}

/** The model that each role would get. Throws a SetupError when there is none. */
export function roleModels(settings: Settings, env: Environment): RoleModel[] {
  checkRoles(settings);
  const absent = [
    settings.review === false && 'reviewer',
    !settings.security && 'security',
    !settings.plan && 'planner',
    !settings.tester && 'tester',
  ];
  const extras = Object.keys(settings.reviewers ?? {});
  return [...new Set([...ROLES, ...extras])].map((role) => ({
    role,
    model: modelIdFor(role, settings, env),
    fallback: settings.fallbacks?.[role],
    active: extras.includes(role) || !absent.includes(role),
  }));
}
