"""/settings: one game's presets, its deck, and each house rule as a question."""

from activities.address import Address, Route
from activities.settings_form import SettingsForm, open_settings
from activities.visitor import Visitor
from ui import page
from ui.panel import Panel
from ui.runner import run
from words.message import Message


def show(address: Address, visitor: Visitor) -> None:
    def draw_header(form: SettingsForm) -> None:
        page.header(Message("House rules and cards"), form.rules, Address(Route.SETTINGS), visitor.voice(form.deck))

    run("settings", open_settings(address, visitor), visitor, Panel("settings/form.html"), above=draw_header)
