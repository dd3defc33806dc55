export const ROLES = ['supervisor', 'coder', 'reviewer', 'security', 'planner'] as const;
export type Role = (typeof ROLES)[number];

/** Whose model a role borrows when neither `models` nor `model` gives it one. */
const BORROWS_FROM: Partial<Record<Role, Role>> = { planner: 'coder', security: 'reviewer' };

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
  if (!isRole(name)) return models[name] ?? reviewers[name]?.model ?? chosenModel('reviewer', choices);
  const lender = BORROWS_FROM[name];
  return models[name] ?? model ?? (lender && models[lender]);
}
