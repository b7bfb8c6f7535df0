"""Finds what a script or a template needs that one of the oldest browsers lacks.

It goes by names, so it misses a new option of an old function unless _PATTERNS has it.
"""

import re
from functools import cache

from tests.web.old_browsers.support import complaints, lacking, names

_PATTERNS = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\bstatic\s*\{": "javascript.classes.static.initialization_blocks",
    r"\bimport\b.*\bwith\s*\{": "javascript.statements.import.import_attributes",
    r"\bnew FormData\([^()]*,": "api.FormData.FormData.submitter",
}
_EVERYDAY = re.compile(
    r"javascript\.builtins\.(Array|Map|Promise|Set|String)|api\.(Animation|CSSStyleSheet|Document"
    r"|Element|HTML(Button|Dialog|Form|Input|Select)?Element|Navigator|Node|Response|Window)"
)


def faults_in_script(text):
    code = re.sub(r"/\*.*?\*/|(?<!\S)//[^\n]*", "", text, flags=re.DOTALL)
    used = {feature for pattern, feature in _PATTERNS.items() if re.search(pattern, code)}
    members = {f"{one}_event" for one in re.findall(r'addEventListener\("(\w+)"', code)}
    code = re.sub(r'"[^"\n]*"', "", code)
    members |= set(re.findall(r"(?<!dataset)\.(\w+)", code))
    used |= {_new_members()[one] for one in members & _new_members().keys()}
    for owner, member in re.findall(r"(?<![\w.])([A-Z]\w+)\.(\w+)", code):
        used |= {f"api.{owner}.{member}_static", f"javascript.builtins.{owner}.{member}"}
    for name in re.findall(r"(?<![\w.])(\w+)\(", code):
        used |= {f"api.{name}", f"api.Window.{name}", f"javascript.builtins.{name}"}
    return complaints(used)


def faults_in_template(text):
    used = set()
    for tag, rest in re.findall(r"<([a-z]\w*)([^<>]*)>", text):
        used.add(f"html.elements.{tag}")
        for name in re.findall(r"\s([a-z]+)(?=[=\s]|$)", re.sub(r'"[^"]*"|\{.*?\}', "", rest)):
            used |= {f"html.global_attributes.{name}", f"html.elements.{tag}.{name}"}
    return complaints(used)


@cache
def _new_members():
    """Gives the members of everyday objects whose name an old browser knows on no object."""
    new, old = {}, set()
    for feature in names():
        if found := re.fullmatch(r"((?:api|javascript\.builtins)\.\w+)\.(\w+)", feature):
            if not lacking(feature):
                old.add(found[2])
            elif _EVERYDAY.fullmatch(found[1]):
                new[found[2]] = feature
    return {name: feature for name, feature in new.items() if name not in old}
