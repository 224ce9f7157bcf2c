"""Which statements of a notebook's code others depend on, so that the rest can stay private.

It goes by names alone, and runs nothing.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .notes import without_comments

_CHANCE = "<chance>"  # stands for the state of the random generators
_FUNCTIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_TAKING = ("pop", "popitem", "popleft", "setdefault")  # methods that alter, and give a value too
_SETTING = re.compile(
    r"set|use$|rc$|filter|simplefilter|append|insert|extend|update|init|register|enable|chdir"
    r"|basicConfig|ignore|apply$"
)


@dataclass(eq=False)
class Statement:
    """One statement at the top level of a cell or a module."""

    node: ast.stmt
    source: str  # as written, less its comments and docstrings
    uses: set[str] = field(init=False)
    binds: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.uses, self.binds = _used(self.node), _bound(self.node)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def calls(self) -> set[str]:
        """The functions that it calls for their effect alone, by their last names."""
        return {_last_name(call.func) for call in _bare_calls(self.node)}


def statements_in(code: str) -> list[Statement]:
    """The statements of Python code, with one name to an import. Raises SyntaxError."""
    found = []
    for node in ast.parse(code).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                single = type(node)(**{**vars(node), "names": [alias]})
                found.append(Statement(single, ast.unparse(single)))
        else:
            found.append(Statement(node, _source_of(node, code)))
    return found


def _source_of(node: ast.stmt, code: str) -> str:
    def written(part: ast.AST) -> str:
        return ast.get_source_segment(code, part) or ""

    decorators = (f"@{written(each)}\n" for each in getattr(node, "decorator_list", ()))
    source = "".join(decorators) + written(node)
    for inner in ast.walk(node):
        if inner is not node and is_remark(inner):
            source = source.replace(written(inner), '""', 1)
    return without_comments(source)


def is_remark(node: ast.AST) -> bool:
    """Whether it is a value that stands alone, as a docstring does."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def joined_source(statements: Iterable[Statement]) -> str:
    return "\n".join(statement.source for statement in statements)


class Program:
    """The statements of a notebook or of a module, in order."""

    def __init__(self, statements: list[Statement]) -> None:
        self.statements = statements
        imports = [each for each in statements if each.is_import]
        self._imported = {name for each in imports for name in each.binds}
        self._random = {name for each in imports if "random" in each.source for name in each.binds}
        # After a seed, each draw decides the next.
        self._seeded = any("seed" in each.calls for each in statements)
        self._definitions = {
            each.node.name: each.node
            for each in statements
            if isinstance(each.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        }

    def needed_by(self, wanted: Iterable[Statement], names: Iterable[str] = ()) -> list[Statement]:
        """The statements wanted, and all that they, or these names at the end, depend on."""
        kept = {*wanted, *filter(self._is_setting, self.statements)}
        while True:
            # A function reads its globals when it is called, which may be at any time.
            always = {name for each in kept for name in _used_later(each.node)}
            count, needed = len(kept), {*names, *always}
            for each in reversed(self.statements):
                if each in kept or self.changes(each) & needed:
                    kept.add(each)
                    needed -= _replaced(each.node) - always
                    needed |= each.uses | (self.changes(each) & {_CHANCE})
                    if "seed" in each.calls:
                        needed.discard(_CHANCE)
            if len(kept) == count:
                return [each for each in self.statements if each in kept]

    def changes(self, statement: Statement) -> set[str]:
        """The names that it binds, and those whose values it may alter."""
        return statement.binds | self._altered(statement.node, frozenset())

    def _altered(self, code: ast.AST, entered: frozenset[str]) -> set[str]:
        names, bare = set(), set(_bare_calls(code))
        for node in _run_at_once(code):
            match node:
                case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
                    names.add(_first_name(node))
                case ast.Global(declared):
                    names.update(declared)
                case ast.Call(function, arguments):
                    first, given = _first_name(function), set(map(_first_name, arguments))
                    if first in self._random or "random" in ast.unparse(function).split("."):
                        if self._seeded:
                            names.add(_CHANCE)
                        if node in bare:
                            names |= given
                    elif isinstance(function, ast.Attribute) and first not in self._imported:
                        if node in bare or function.attr in _TAKING:
                            names.add(first)
                    elif first in self._definitions.keys() - entered:
                        names |= self._altered_by(first, given, entered)
        return names - {""}

    def _altered_by(self, function: str, given: set[str], entered: frozenset[str]) -> set[str]:
        """What a call of one of the program's own functions may alter."""
        definition = self._definitions[function]
        inside = {
            name for each in definition.body for name in self._altered(each, entered | {function})
        }
        parameters = {each.arg for each in ast.walk(definition) if isinstance(each, ast.arg)}
        return (inside - _locals(definition)) | (given if inside & parameters else set())

    def _is_setting(self, statement: Statement) -> bool:
        """Whether it acts on later code in a way that no name shows, as `plt.style.use` does."""
        match statement.node:
            case ast.ImportFrom(module, [alias]):
                return alias.name == "*" or module == "__future__"
            case ast.ClassDef(keywords=[_, *_]):  # It may register itself.
                return True
            case ast.Expr(ast.Call(function)) if _first_name(function) in self._imported:
                return bool(_SETTING.match(_last_name(function)))
            case ast.Assign([ast.Attribute() as target]):
                return _first_name(target) in self._imported
        return False


def _run_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """A node and all within it, but for the insides of functions."""
    yield node
    if not isinstance(node, _FUNCTIONS):
        for child in ast.iter_child_nodes(node):
            yield from _run_at_once(child)


def _bare_calls(code: ast.AST) -> Iterator[ast.Call]:
    """The calls whose results are not used."""
    for node in _run_at_once(code):
        match node:
            case ast.Expr(ast.Call() as call) | ast.Expr(ast.Await(ast.Call() as call)):
                yield call
            case ast.Expr(ast.ListComp(ast.Call() as call)):
                yield call


def _bound(node: ast.AST) -> set[str]:
    """The names that it may bind or unbind, in its own scope."""
    match node:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Name(name, ast.Store() | ast.Del()):
            return {name}
        case ast.alias(name, asname):
            return {asname or name.partition(".")[0]}
        case ast.Lambda() | ast.comprehension():
            return set()
    return {name for child in ast.iter_child_nodes(node) for name in _bound(child)}


def _replaced(node: ast.stmt) -> set[str]:
    """The names that it is sure to bind, so that their earlier values no longer matter."""
    if isinstance(node, ast.With):
        return {name for each in node.body for name in _replaced(each)}
    sure = isinstance(node, ast.Assign | ast.FunctionDef | ast.ClassDef | ast.ImportFrom)
    return _bound(node) if sure else set()


def _locals(scope: ast.AST) -> set[str]:
    if isinstance(scope, _COMPREHENSIONS):
        return {name for each in scope.generators for name in _bound(each.target)}
    if not isinstance(scope, _FUNCTIONS):
        return set()
    names = {each.arg for each in ast.walk(scope.args) if isinstance(each, ast.arg)}
    names |= {name for child in ast.iter_child_nodes(scope) for name in _bound(child)}
    declared = (each.names for each in ast.walk(scope) if isinstance(each, ast.Global))
    return names.difference(*declared)


def _used(node: ast.AST) -> set[str]:
    """The names that it reads from outside itself."""
    names = {name for child in ast.iter_child_nodes(node) for name in _used(child)}
    match node:
        case ast.Name(name, ast.Load() | ast.Del()) | ast.AugAssign(ast.Name(name)):
            return names | {name}
        case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython"))), arguments):  # a magic
            return names | set(re.findall(r"\w+", " ".join(map(ast.unparse, arguments))))
        case ast.For(target, over):
            return (names - _bound(target)) | _used(over)
        case ast.With(items):
            opened = {name for each in items for name in _bound(each)}
            return (names - opened).union(*map(_used, items))
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            return (names - _locals(node)) | _used(node.args)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return (names - _locals(node)) | _used(node.generators[0].iter)
    return names


def _used_later(node: ast.AST) -> set[str]:
    """The names that its functions read."""
    functions = (each for each in _run_at_once(node) if isinstance(each, _FUNCTIONS))
    return {name for function in functions for name in _used(function)}


def _first_name(node: ast.expr) -> str:
    """The variable in an expression, as `deck` in `deck.cards[0]`. Empty if there is none."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _last_name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else _first_name(node)
