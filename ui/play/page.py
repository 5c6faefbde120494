"""/play: decides which match an address means, and frames the table with its few settings."""

import streamlit as st

from coach.advice import Level
from coach.solver.warmup import warm_up
from engine.cards import MalformedError, quoted
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import Game
from ui import page, prefs
from ui.links import href, link
from ui.play.guided import Guided
from ui.play.host import Host, Style
from ui.play.rehearsal import Rehearsal
from ui.play.sharing import read_code
from ui.play.sitting import Sitting, fingerprint, new_match
from ui.visitor import learner

_LEVELS = {Level.BEGINNER: "Beginner", Level.STEADY: "Steady", Level.EXPERT: "Expert"}
_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.5}


def show() -> None:
    if not (game := page.chosen_game("play")):
        return
    try:
        if "review" in st.query_params:
            from ui.review import page as review

            review.show(read_code(st.query_params["review"]).deal)
            return
        host = _host(game)
    except MalformedError as error:
        page.bad_link("play", str(error))
        return
    rules = host.sitting.match.rules
    if isinstance(host, Rehearsal):
        page.subheader(f"Rehearsal: {game.label}", href("play", game=game), rules)
    elif isinstance(host, Guided) and host.origin:
        page.subheader(
            f"A {'shared' if 'deal' in st.query_params else 'recorded'} game of {rules.game.label}",
            href("play", game=rules.game),
            rules,
        )
    else:
        page.header("play", f"Play {game.label}", rules, compact=True)
    _table(host)
    _footer(host)


@st.fragment
def _table(host: Host) -> None:
    rules = host.sitting.match.rules
    host.run()
    if host.sitting.match.rules != rules:
        st.rerun()


def _host(game: Game) -> Host:
    """The tab's host for this address, made anew when the address names another match."""
    mode, origin = st.query_params.get("mode", "guided"), _origin(game)
    if mode not in ("guided", "rehearsal"):
        raise MalformedError(f"Unknown mode {quoted(mode)}. The modes are guided and rehearsal.")
    slot = _shared_slot(origin) if origin else f"{'game' if mode == 'guided' else mode}.{game}"
    style = _style(origin.rules.game if origin else game)
    host: Host | None = st.session_state.get("host")
    if host is None or host.sitting.slot != slot:
        sitting = Sitting(slot, origin or new_match(prefs.rules(game)), prompted=bool(origin) or mode == "guided")
        try:
            sitting.catch_up()
        except MalformedError as error:
            raise MalformedError(f"Your saved game has been kept, but it cannot be opened. {error}") from None
        host = Guided(sitting, style, origin) if sitting.prompted else Rehearsal(sitting, style)
        st.session_state["host"] = host
    host.style, sitting = style, host.sitting
    if not origin:
        untouched = len(sitting.match.deals) == 1 and not sitting.deal.moves
        if untouched and (not sitting.revision or sitting.match.rules != prefs.rules(game)):
            host.saved(sitting.go_on(new_match(prefs.rules(game)), style.level))
    return host


def _origin(game: Game) -> Match | None:
    """The match that a link or a pasted record opens, apart from the learner's own."""
    if "deal" in st.query_params:
        return read_code(st.query_params["deal"])
    if "record" not in st.query_params:
        return None
    name = st.query_params["record"]
    if name.isalnum() and name.isascii() and len(name) <= 64 and (text := learner().load(f"shared.{name}").text):
        return read_record(text)
    if kept := [past.record for past in learner().finished_games(game, limit=100) if past.id == name]:
        return read_record(kept[0])
    raise MalformedError("This address names a record that was opened in another browser. Ask for the record itself.")


def _shared_slot(origin: Match) -> str:
    return f"shared.{origin.rules.game}.{fingerprint(write_record(origin))}"


def _style(game: Game) -> Style:
    level = Level(saved) if (saved := prefs.setting("level")) in _LEVELS else Level.STEADY
    if level is Level.EXPERT:
        warm_up()
    return Style(prefs.deck(game), level, _PACES.get(prefs.setting("pace"), 1.0))


def _footer(host: Host) -> None:
    game = host.sitting.match.rules.game
    if isinstance(host, Guided) and host.origin:
        st.html(f'<p class="quiet">Your own match is safe: {link("play", "go back to it", game=game)}.</p>')
    elif host.sitting.match.rules != prefs.rules(game):
        st.html('<p class="quiet">This game keeps the rules that it began with. Your new ones apply to the next.</p>')
    with st.expander("Players, pace and records"):
        pace = prefs.setting("pace") if prefs.setting("pace") in _PACES else "normal"
        _choice("level", "The other players, and your hints", {str(k): v for k, v in _LEVELS.items()}, host.style.level)
        _choice("pace", "Pace", {name: name.title() for name in _PACES}, pace)
        if isinstance(host, Guided):
            st.html('<p class="quiet">To share this game or copy its record, tap <b>Match</b> under the table.</p>')
        with st.form("paste", border=False):
            text = st.text_area("Paste a game record", placeholder="atout 1")
            if st.form_submit_button("Open the record"):
                _open_record(text)
    if isinstance(host, Guided):
        rehearse = link("play", "Try a rehearsal", game=game, mode="rehearsal")
        st.html(f'<p class="quiet">Want to know if you can manage without help? {rehearse}.</p>')


def _choice(key: str, label: str, options: dict[str, str], current: str) -> None:
    widget = f"play.{key}"
    st.session_state[widget] = str(current)

    def save() -> None:
        prefs.set_setting(key, st.session_state[widget])

    st.segmented_control(label, options, format_func=options.__getitem__, key=widget, on_change=save, required=True)


def _open_record(text: str) -> None:
    try:
        match = read_record(text)
    except MalformedError as error:
        st.html(page.error_html(str(error)))
        return
    record = write_record(match)
    learner().save(f"shared.{fingerprint(record)}", record, 0)
    st.query_params.from_dict({"game": match.rules.game.value, "record": fingerprint(record)})
    st.rerun()
