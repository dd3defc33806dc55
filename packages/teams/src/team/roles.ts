export const ROLES = ['supervisor', 'coder', 'reviewer', 'security', 'planner', 'tester'] as const;
export type Role = (typeof ROLES)[number];

/** Whose model a role borrows when neither `models` nor `model` gives it one. */
const BORROWS_FROM: Partial<Record<Role, Role>> = { planner: 'coder', security: 'reviewer', tester: 'reviewer' };

export function isRole(name: string): name is Role {
  return ROLES.some((role) => role === name);
}

/** The library gives models, and the settings give their ids. */
interface ModelChoices<M> {
  model?: M;
  models?: Partial<Record<string, M>>;
  reviewers?: Record<string, { model?: M }>;
}

/** The model that the user chose for a role or an extra reviewer, if any. */
export function chosenModel<M>(name: string, choices: ModelChoices<M>): M | undefined {
  const { model, models = {}, reviewers = {} } = choices;
  // An extra reviewer may be named like a role that is not in use, such as "tester".
  const isExtra = !isRole(name) || (name !== 'reviewer' && Object.hasOwn(reviewers, name));
  if (isExtra) return models[name] ?? reviewers[name]?.model ?? chosenModel('reviewer', choices);
  const lender = BORROWS_FROM[name];
  return models[name] ?? model ?? (lender && models[lender]);
}
