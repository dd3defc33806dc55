import { checkRoles, hasNoModel, modelIdFor, type Environment, type Settings } from '@signoff/runs';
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
  let roles = [...new Set([...ROLES, ...extras])];
  if (settings.agent !== undefined) {
    // With no model at all, the team follows its gates.
    const unneeded = hasNoModel(settings, env) ? ['coder', 'supervisor', ...absent] : ['coder'];
    roles = roles.filter((role) => extras.includes(role) || !unneeded.includes(role));
  }
  return roles.map((role) => ({
    role,
    model: modelIdFor(role, settings, env),
    fallback: settings.fallbacks?.[role],
    active: extras.includes(role) || !absent.includes(role),
  }));
}
