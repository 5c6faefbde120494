from engine.cards import MalformedError
from ui.compare import same_cards, side_by_side, which
from ui.compare.address import asked
from ui.compare.top import VIEWS
from ui.page import bad_link, chosen_game

if game := chosen_game("compare"):
    try:
        match asked("view", [*VIEWS]):
            case "table":
                side_by_side.show(game)
            case "cards":
                same_cards.show()
            case _:
                which.show()
    except MalformedError as error:
        bad_link("compare", str(error))
