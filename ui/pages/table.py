from engine.cards import MalformedError
from ui import prefs
from ui.compare.address import asked
from ui.page import bad_link, chosen_game
from ui.real_table import pad, settle
from ui.real_table.top import TOOLS, show_top
from ui.reference import cheat_sheet

if game := chosen_game("table"):
    try:
        match asked("tool", [*TOOLS]):
            case "pad":
                pad.show(game)
            case "settle":
                settle.show(game)
            case _:
                show_top("sheet", prefs.rules(game))
                cheat_sheet.show(game)
    except MalformedError as error:
        bad_link("table", str(error))
