from ui.page import chosen_game
from ui.reference.view import show

if game := chosen_game("rules"):
    show(game)
