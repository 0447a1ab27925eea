"""For `mutate.py`: finds out, in one run of the tests, which of them a mutant could affect at all.

A probe is a place in a function. It is set off when a test runs that place or, for a comparison and another operator,
when a test runs it with operands for which the other operator gives another result. The flags lie in memory that forked
processes share.
"""

import ast
import gc
import mmap
import operator
from collections import defaultdict
from types import CodeType, FunctionType

OPERATORS = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Is": operator.is_,
    "IsNot": operator.is_not,
}
_NUMBERED = list(enumerate(OPERATORS.values()))
flags = mmap.mmap(-1, 1 << 17)


def reach(probe):
    flags[probe] = 1


def compare(first, own, left, right):
    result = _NUMBERED[own][1](left, right)
    for index, other in _NUMBERED:
        if not flags[first + index]:
            try:
                if other(left, right) == result:
                    continue
            except TypeError:
                pass
            flags[first + index] = 1
    return result


class Probes(ast.NodeTransformer):
    """Puts probes in the syntax trees of some files, and remembers where they are."""

    def __init__(self, paths):
        self.count, self.places, self.trees = 0, defaultdict(list), {}
        for self.path in paths:
            self.lines = self.path.read_bytes().splitlines()
            self.trees[self.path] = ast.fix_missing_locations(self.visit(ast.parse(self.path.read_bytes())))

    def _new(self, kind, start, end, count=1):
        span = [(line, len(self.lines[line - 1][:column].decode())) for line, column in (start, end)]
        self.places[self.path].append((kind, *span, self.count))
        self.count += count
        return ast.Constant(self.count - count)

    def _reached(self, node, kind):
        probe = self._new(kind, (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset))
        return ast.Call(ast.Name("_reach", ast.Load()), [probe], [])

    def _watched(self, node):
        return ast.BoolOp(ast.Or(), [self._reached(node, "expression"), self.visit(node)])

    def visit(self, node):
        if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Expr):
            return [ast.Expr(self._reached(node, "statement")), super().visit(node)]
        return super().visit(node)

    def visit_Expr(self, node):
        is_docstring = isinstance(node.value, ast.Constant)
        return node if is_docstring else [ast.Expr(self._reached(node, "statement")), self.generic_visit(node)]

    def visit_BoolOp(self, node):
        node.values = [self._watched(value) for value in node.values]
        return node

    def visit_IfExp(self, node):
        node.test, node.body, node.orelse = self.visit(node.test), self._watched(node.body), self._watched(node.orelse)
        return node

    def visit_Compare(self, node):
        name, left, right = type(node.ops[0]).__name__, node.left, node.comparators[0]
        if len(node.ops) > 1 or name not in OPERATORS:
            return self.generic_visit(node)
        between = (left.end_lineno, left.end_col_offset), (right.lineno, right.col_offset)
        first, own = self._new("comparison", *between, len(OPERATORS)), ast.Constant(list(OPERATORS).index(name))
        return ast.Call(ast.Name("_compare", ast.Load()), [first, own, self.visit(left), self.visit(right)], [])

    def of(self, path, start, end, new_operator=None):
        """The innermost probe around a change, or None."""
        around = [
            (first, kind != "statement", (-last[0], -last[1]), number + (kind == "comparison" and offset))
            for offset in [list(OPERATORS).index(new_operator) if new_operator else 0]
            for kind, first, last, number in self.places[path]
            if first <= start < last and (kind == "statement" or end <= last) and (kind != "comparison" or new_operator)
        ]
        return max(around)[-1] if around else None

    def close_to(self, path, line):
        return [
            number
            for kind, first, _, number in self.places[path]
            if kind != "comparison" and -3 <= first[0] - line <= 25
        ]

    def in_file(self, path):
        return [number for kind, _, _, number in self.places[path] if kind == "statement"]


def live_functions():
    """By the name of their file."""
    found = defaultdict(list)
    for item in gc.get_objects():
        if type(item) is FunctionType:
            found[item.__code__.co_filename].append(item)
    return found


def swap_in(source, path, functions):
    """Gives a file's living functions the code that they have in another form of that file."""
    pending, codes = [compile(source, str(path), "exec")], {}
    for code in pending:
        codes[code.co_qualname, code.co_firstlineno] = code
        pending += [item for item in code.co_consts if isinstance(item, CodeType)]
    for function in functions[str(path)]:
        function.__code__ = codes[function.__code__.co_qualname, function.__code__.co_firstlineno]
        function.__globals__.update(_reach=reach, _compare=compare)
    for function in functions[str(path)]:
        getattr(function.__globals__.get(function.__name__), "cache_clear", bool)()
