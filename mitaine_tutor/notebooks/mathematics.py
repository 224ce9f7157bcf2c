"""LaTeX between dollars, as MathML."""

import re
from html import escape, unescape
from typing import TYPE_CHECKING

from ..game import Problem

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# What stands for a formula while the text around it is read as Markdown.
MARK = re.compile("\ue000(\\d+)\ue001")
_WITHIN = r"(?:[^$\\\n`]|\\.|\n(?!\s*\n))+?"
_FORMULA = re.compile(
    rf"""
    (?P<formula>
        \$\$(?:[^$]|\\\$)+?\$\$
      | \\begin\{{(?P<name>[a-zA-Z]+\*?)\}}.*?\\end\{{(?P=name)\}}
      | \\\\\(.+?\\\\\) | \\\\\[.+?\\\\\]
        # Prices are not formulas: neither "$5 or $10" nor "5 $ ou 10 $".
      | \$(?![\s,;:)]|\.\s){_WITHIN}(?<!\s)\$(?!\d)
      | (?<!\d)(?<!\d\s)\$[ ]{_WITHIN}[ ]\$(?!\d)
    )
    | (?P<code>`+|~~~+).*?(?P=code) | \\. | \]\([^)\s]*\) | <[a-zA-Z][^<>]*>
    """,
    re.VERBOSE | re.DOTALL,
)
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}


def set_aside(markdown: str) -> tuple[str, list[str]]:
    """The text with a mark for each formula, whose stars and underscores are not emphasis."""
    formulas: list[str] = []

    def mark(found: re.Match[str]) -> str:
        if not found["formula"]:
            return found[0]
        formulas.append(found[0])
        return f"\ue000{len(formulas) - 1}\ue001"

    return _FORMULA.sub(mark, MARK.sub("", markdown)), formulas


def mathml(formula: str) -> str:
    from latex2mathml.converter import convert_to_element

    inline = re.match(r"\$(?!\$)|\\\\\(", formula)
    latex = re.sub(r"^(\$\$?|\\\\[(\[])(.*?)(\$\$?|\\\\[)\]])\Z", r"\2", formula, flags=re.DOTALL)
    # Jupyter numbers no equation, and the converter knows fewer names for the same layouts.
    latex = re.sub(r"\\(begin|end)\{(equation|displaymath)\*?\}", "", latex)
    latex = re.sub(r"\\(begin|end)\{(align|aligned|eqnarray|gather)\*?\}", r"\\\1{align*}", latex)
    bare = re.sub(r"\\.", "", latex)
    try:
        if bare.count("{") != bare.count("}"):
            raise ValueError(latex)
        return _written(convert_to_element(latex, display="inline" if inline else "block"))
    except Exception:  # The converter's errors share no class.
        raise Problem("content.bad-formula", text=formula) from None


def _written(element: "Element") -> str:
    """An element as safe MathML."""
    # The converter escapes nothing in \text, obeys \href, and passes unknown commands on.
    text, tag = unescape(element.text or ""), element.tag
    if re.match(r"\\[a-zA-Z]", text) or len(element) != _PARTS.get(tag, len(element)):
        raise ValueError(text)
    if {"href", "style", "class"} & set(element.attrib):
        raise ValueError(tag)
    given = dict(element.attrib)
    if tag == "menclose":  # Chrome lacks it, so our style sheet draws boxes and strikes.
        tag, given = "mrow", {"data-notation": given.get("notation", "")}
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in given.items())
    return f"<{tag}{attributes}>{escape(text)}{''.join(map(_written, element))}</{tag}>"
