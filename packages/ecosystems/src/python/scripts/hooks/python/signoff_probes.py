"""Before Python 3.12, tracing slows all code. So a watched module gets a probe before each statement of interest."""

# The name in builtins of the dict that a probe looks its line up in.
PROBES = "__signoff_lines__"


def with_probes(source, filename, path, lines):
    """The module's syntax tree, with every line number as it was. Empty `lines` stands for all."""
    import ast

    wanted = set(lines)

    def first_line(statement):
        return min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])

    def is_of_interest(statement):
        return not wanted or not wanted.isdisjoint(range(first_line(statement), statement.end_lineno + 1))

    def must_come_first(statement):
        is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_docstring or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__")

    def probe(statement):
        record = f"{statement.lineno}\t{path}"
        lookup = ast.parse(f"{PROBES}[{record!r}]").body[0]
        # On the line that would run next anyway, it adds no line or branch to what a coverage tool sees.
        return ast.increment_lineno(lookup, first_line(statement) - 1)

    def probed(statements):
        for statement in statements:
            if is_of_interest(statement) and not must_come_first(statement):
                yield probe(statement)
            yield statement

    module = ast.parse(source, filename)
    for node in list(ast.walk(module)):
        for field in ("body", "orelse", "finalbody"):
            statements = getattr(node, field, None)
            if isinstance(statements, list):
                statements[:] = probed(list(statements))
    return module
