"""/practice: straight to a puzzle, with the other ways to practise beneath it."""

from functools import lru_cache

from markupsafe import Markup

from activities.address import Address, Route
from activities.practice.drill import Drill, open_drill
from activities.practice.menu import level_links, practice_menu
from activities.practice.topics import PracticeMode, wants_worksheet
from activities.visitor import Visitor
from engine.rules import Rules
from ui import page
from ui.practice import worksheet_form
from ui.runner import run
from ui.table.surface import CardTable
from ui.templating import render
from words.message import Message
from words.voice import Voice


def show(address: Address, visitor: Visitor) -> None:
    if wants_worksheet(address):
        worksheet_form.show(visitor.game_at(address), visitor)
        return
    drill = open_drill(address, visitor)
    topic, game = drill.topic, drill.topic.rules.game
    voice, practice = visitor.voice_for(game), Address(Route.PRACTICE)
    if topic.mode is PracticeMode.NEED:
        page.header(topic.title, topic.rules, practice, voice, compact=True)
    else:
        title = Message("{Game}: {title}", game=game, title=topic.title)
        page.subheader(title, topic.rules, practice.changed(game=game), voice)

    def draw_footer(drill: Drill) -> None:
        if footer := drill.footer:
            page.draw("practice/footer.html", voice, footer=footer)

    run("practice", drill, visitor, CardTable(), below=draw_footer)
    levels = render("practice/levels.html", voice, levels=level_links(drill.address, topic))
    page.draw_html(levels + _menu_html(visitor.rules(game), voice))


@lru_cache(maxsize=32)
def _menu_html(rules: Rules, voice: Voice) -> Markup:
    return render("practice/menu.html", voice, menu=practice_menu(rules))
