"""The cheat sheet on the site, and as a file to download."""

from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from activities.cheat_sheet import cheat_sheet
from activities.visitor import Visitor
from engine.rules import Game, Rules, rules_text
from ui import page
from ui.standalone import with_pictures_inside
from ui.templating import render
from words.voice import Voice

_STATIC = Path(__file__).parents[1] / "static"
_STYLE_SHEETS = (_STATIC / "site.css", _STATIC / "pages" / "cheat_sheet.css")


def show(game: Game, visitor: Visitor) -> None:
    """The sheet, with buttons to print and to download it. Printing the page prints the sheet alone."""
    rules, voice = visitor.rules(game), visitor.voice_for(game)
    page.draw("rules/sheet_buttons.html", voice, rules_text=rules_text(rules))
    page.draw_html(sheet_html(rules, voice))


@lru_cache(maxsize=16)
def sheet_html(rules: Rules, voice: Voice) -> Markup:
    return render("rules/cheat_sheet.html", voice, sheet=cheat_sheet(rules))


def document(rules: Rules, voice: Voice) -> str:
    """The sheet as a file that needs nothing else, to keep on a phone or to print later."""
    styles = Markup("".join(path.read_text("utf-8") for path in _STYLE_SHEETS))
    sheet = cheat_sheet(rules)
    return with_pictures_inside(render("rules/cheat_sheet_file.html", voice, sheet=sheet, styles=styles))
