from ui.page import chosen_game
from ui.settings.view import show

if game := chosen_game("settings"):
    show(game)
