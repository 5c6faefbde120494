"""Joins the site's scripts into one module, so that a page needs one request for them and the site needs no Node.js.

Each script keeps a scope of its own. It may import `"./file.js"` or `{ names } from "./file.js"`, and export a `const`,
a `function`, a `class` or a default, each at the start of a line. Any other form is refused, and so is a cycle.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

_IMPORT = re.compile(r'^import (?:\{(?P<names>[^}]*)\} from )?"(?P<path>\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_DEFAULT_EXPORT = re.compile(r"^export default ", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*|\bimport\(.*", re.MULTILINE)


class BundleError(ValueError):
    """A script that cannot be joined to the others. The message names it."""


def bundle(entry: str, scripts: Mapping[str, str]) -> str:
    """`entry` and all that it imports. The result exports `scripts`, which holds the exports of each by its name."""
    imports: dict[str, list[str]] = {}
    order: list[str] = []

    def visit(name: str) -> None:
        imports[name] = [_resolved(found["path"], name) for found in _IMPORT.finditer(scripts[name])]
        for imported in imports[name]:
            if imported not in scripts:
                raise BundleError(f"{name} imports {imported}, which does not exist.")
            if imported not in imports:
                visit(imported)
        order.append(name)

    visit(entry)
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        raise BundleError(f"These scripts import each other: {', '.join(error.args[1])}.") from error
    return "\n".join(["export const scripts = {};", *(_scoped(name, scripts) for name in order)])


def _resolved(path: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _scoped(name: str, scripts: Mapping[str, str]) -> str:
    def as_constants(found: re.Match[str]) -> str:
        imported = _resolved(found["path"], name)
        wanted = [one.split() for one in (found["names"] or "").split(",") if one.strip()]
        if missing := {words[0] for words in wanted} - set(_EXPORT.findall(scripts[imported])):
            raise BundleError(f"{name} imports {min(missing)}, which {imported} does not export.")
        constants = ", ".join(f"{words[0]}: {words[-1]}" for words in wanted)
        return f"const {{ {constants} }} = scripts[{json.dumps(imported)}];" if wanted else ""

    exports = _EXPORT.findall(scripts[name])
    body, defaults = _DEFAULT_EXPORT.subn("const defaultExport = ", _EXPORT.sub("", scripts[name]))
    if defaults:
        exports.append("default: defaultExport")
    body = _IMPORT.sub(as_constants, body)
    if other := _OTHER_FORM.search(body):
        raise BundleError(f"{name} has a form that ui/bundle.py does not know: {other[0]}")
    body = body.replace("import.meta.url", f"new URL({json.dumps(name)}, import.meta.url).href")
    return f"scripts[{json.dumps(name)}] = (() => {{\n{body}\nreturn {{ {', '.join(exports)} }};\n}})();"
