"""Join a page's modules, or its stylesheets, into one file as it is served.

A phone then makes one request and not forty, and one gzip stream is much smaller than many. The sources
stay plain modules. They use only named imports and `export` declarations, and no two that are loaded
together declare the same name.
"""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+?)";$', re.M)
_EXPORT = re.compile("^export ", re.M)
_STYLE_IMPORT = re.compile(r'^@import "(.+?)";$', re.M)


def joined_scripts(first: str, second: str | None, sources: Mapping[str, str]) -> dict[str, list[str]]:
    """Each file's parts, in order. A second file borrows what the first already holds."""
    own = _needs(first, sources)
    if second is None:
        return {first: _joined(own, sources)}
    further = [name for name in _needs(second, sources) if name not in own]
    imports = (
        (words, _beside(name, path)) for name in further for words, path in _IMPORT.findall(sources[name])
    )
    borrowed = ",".join(
        sorted({word for words, module in imports if module in own for word in re.findall(r"\w+", words)})
    )
    return {
        first: [*_joined(own, sources), f"export {{{borrowed}}};"],
        second: [f'import {{{borrowed}}} from "./{posixpath.basename(first)}";', *_joined(further, sources)],
    }


def joined_style(name: str, sources: Mapping[str, str]) -> str:
    return _STYLE_IMPORT.sub(lambda found: joined_style(_beside(name, found[1]), sources), sources[name])


def _needs(name: str, sources: Mapping[str, str]) -> list[str]:
    """Each module after those that it imports, and this one last."""
    order: dict[str, None] = {}

    def visit(module: str) -> None:
        for _, path in _IMPORT.findall(sources[module]):
            if _beside(module, path) not in order:
                visit(_beside(module, path))
        order[module] = None

    visit(name)
    return list(order)


def _joined(names: list[str], sources: Mapping[str, str]) -> list[str]:
    *imported, own = (_IMPORT.sub("", sources[name]) for name in names)
    return [*(_EXPORT.sub("", body) for body in imported), own]


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
