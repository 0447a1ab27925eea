"""Tells a file that may still run on Python 2, where the project declares no version."""

from enclint.languages.python.imports import imports_of
from enclint.syntax import Call, Constant, Group, Node, Unit

# What a file needs only if it does.
_FEATURES = ("print_function", "unicode_literals", "absolute_import", "division", "with_statement")
_MODULES = frozenset(
    """BaseHTTPServer BeautifulSoup CGIHTTPServer ConfigParser Cookie HTMLParser Queue ScrolledText SimpleHTTPServer
    SimpleXMLRPCServer SocketServer StringIO Tkinter UserDict UserList UserString __builtin__ _winreg anydbm cPickle
    cStringIO cookielib copy_reg future_builtins htmlentitydefs htmllib httplib java mimetools past rfc822 robotparser
    sgmllib six tkFileDialog tkMessageBox urllib2 urlparse xmlrpclib""".split()  # noqa: SIM905
)
_BUILTINS = ("xrange", "unicode", "unichr", "raw_input", "basestring", "execfile")
_METHODS = ("iteritems", "iterkeys", "itervalues", "has_key")


def may_run_on_python_2(unit: Unit) -> bool:
    if any(value.name.partition(".")[0] in _MODULES for _, value in imports_of(unit)):
        return True
    futures = (unit.statement_around(offset) for offset in unit.offsets_of("__future__") if not unit.prose_at(offset))
    if any(unit.offsets_of(feature, item) for item in futures if item for feature in _FEATURES):
        return True
    versions = (node for word in ("version", "version_info") for node in _mentions(unit, word))
    return any(map(_asks_for_the_major_version, versions)) or any(
        _is_gone(node, word) for word in (*_BUILTINS, *_METHODS) for node in _mentions(unit, word)
    )


def _mentions(unit: Unit, word: str) -> list[Node]:
    return list(filter(None, map(unit.node_at, unit.offsets_of(word))))


def _is_gone(node: Node, word: str) -> bool:
    is_member = isinstance(node, Call) and node.receiver is not None
    is_own = any(word in block.variables for block in node.scope.enclosing() if block.function)
    return is_member == (word in _METHODS) and not is_own


def _asks_for_the_major_version(version: Node) -> bool:
    """As `sys.version[0]`, `sys.version_info.major` and `sys.version_info < (3,)` do."""
    user = version.parent
    if not isinstance(version, Call) or getattr(version.receiver, "name", "") != "sys":
        return False
    if not isinstance(user, Group):
        return isinstance(user, Call) and user.name == "major"
    others = (part for other in user.parts if other is not version for part in getattr(other, "parts", [other]))
    numbers = [part.value.split(".")[0] for part in others if isinstance(part, Constant)]
    return numbers in (["0"], ["3"], ["3", "0"]) or (user.kind != "element" and numbers[:1] == ["2"])
