"""Before Python 3.12, tracing slows all code. So a watched module gets a probe before each statement of interest."""

# The name in builtins of the dict that a probe looks its line up in.
PROBES = "__signoff_lines__"


def with_probes(source, filename, path, lines):
    """The module's syntax tree, with every line number as it was. Empty `lines` stands for all."""
    import ast

    wanted = set(lines)

    def is_of_interest(statement):
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        return not wanted or not wanted.isdisjoint(range(first, statement.end_lineno + 1))

    def must_come_first(statement):
        is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_docstring or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")

    def probe(line):
        record = f"{line}\t{path}"
        statement = ast.parse(f"{PROBES}[{record!r}]").body[0]
        return ast.increment_lineno(statement, line - 1)

    def probed(statements):
        for statement in statements:
            if is_of_interest(statement) and not must_come_first(statement):
                yield probe(statement.lineno)
            yield statement

    module = ast.parse(source, filename)
    for node in list(ast.walk(module)):
        for field in ("body", "orelse", "finalbody"):
            statements = getattr(node, field, None)
            if isinstance(statements, list):
                statements[:] = probed(list(statements))
    # Marks the module as probed, even if no statement is of interest.
    module.body.append(ast.parse(PROBES).body[0])
    ast.increment_lineno(module.body[-1], module.body[0].lineno - 1)
    return module
