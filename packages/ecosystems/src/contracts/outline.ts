// An outline is a syntax tree in a few shapes that languages share, so that one rule can read them all.

export type Scalar = string | number | boolean | null;

interface Located {
  /** From 1. */
  line: number;
  parent?: Code;
}

export interface LiteralCode extends Located {
  kind: 'literal';
  value: Scalar;
}

export interface NameCode extends Located {
  kind: 'name';
  name: string;
  /** What was last assigned to the name in this file. */
  binding?: Code;
}

/** What an import gives. */
export interface ModuleCode extends Located {
  kind: 'module';
  name: string;
}

/** `object.property` and `object[property]` alike. */
export interface MemberCode extends Located {
  kind: 'member';
  object: Code;
  property: Code;
}

export interface CallCode extends Located {
  kind: 'call';
  callee: Code;
  args: Code[];
}

/** Operators are spelt `==`, `!=`, `in`, `not in`, `and`, `or` and `not`. The rest are as in the language. */
export interface OperationCode extends Located {
  kind: 'operation';
  operator: string;
  operands: Code[];
}

/** A list, a tuple or a set. */
export interface ListCode extends Located {
  kind: 'list';
  items: Code[];
}

export interface MapCode extends Located {
  kind: 'map';
  entries: { key: Code; value: Code }[];
}

export interface FunctionCode extends Located {
  kind: 'function';
  /** Empty if it has none. */
  name: string;
  parameters: string[];
  body: Code;
}

/** An `if`, a conditional expression, or one case of a `switch`. */
export interface BranchCode extends Located {
  kind: 'branch';
  condition: Code;
  whenTrue: Code;
  whenFalse?: Code;
}

export interface ReturnCode extends Located {
  kind: 'return';
  value: Code;
}

export interface AssignmentCode extends Located {
  kind: 'assignment';
  target: Code;
  value: Code;
}

/** A `block` is statements in order, and a `throw` raises an error. `other` is anything else, with the code inside it. */
export interface GroupCode extends Located {
  kind: 'block' | 'throw' | 'other';
  parts: Code[];
}

export type Code =
  | LiteralCode
  | NameCode
  | ModuleCode
  | MemberCode
  | CallCode
  | OperationCode
  | ListCode
  | MapCode
  | FunctionCode
  | BranchCode
  | ReturnCode
  | AssignmentCode
  | GroupCode;
