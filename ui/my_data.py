"""Export, import and deletion of all that a visitor has saved."""

from datetime import date

import streamlit as st

from activities.visitor import Visitor
from progress.archive import MAX_MEGABYTES, BadArchiveError
from progress.transfer import Merged
from ui import page, reply
from ui.reply import ButtonReply
from ui.visitor import forget_session
from words.message import Message, counted, sentences
from words.render import speech

_KEY, _FILE = "my_data", "my_data_file"
_IMPORT, _DELETE = "import", "delete"

# A phone may reconnect, and so run the page again, while its file picker is open. So this question lasts.
_CHOOSE = ButtonReply(
    Message("Choose a file that you exported, up to {limit} MB. It is added to what is here.", limit=MAX_MEGABYTES),
    asks=_IMPORT,
    lasts=True,
)
_SURE = ButtonReply(
    Message("**Delete everything?** Your lessons, practice, games, scores and settings go for good."),
    "bad",
    asks=_DELETE,
)
_KEPT = ButtonReply(Message("Nothing has been deleted."))
_DELETED = ButtonReply(Message("Your data has been deleted."), "good")
_STILL_THERE = ButtonReply(
    Message("The site's storage is not working, so your data may still be there. Reload and try again later."), "bad"
)


def show(visitor: Visitor) -> None:
    """The "Your data" section of a page. Call it outside any fragment, since it changes what the whole page shows."""
    voice = visitor.voice()

    def label(message: Message) -> str:
        return speech(message, voice)

    page.draw("my_data/introduction.html", voice)
    with st.container(horizontal=True):
        # A callable, so that the history is read on a click and not on every visit to the page.
        export, name = visitor.learner.export, f"atout-{date.today()}.json"
        st.download_button(label(Message("Export")), export, name, "application/json", on_click="ignore")
        st.button(label(Message("Import")), on_click=reply.give, args=[_KEY, _CHOOSE])
        st.button(label(Message("Delete my data")), on_click=reply.give, args=[_KEY, _SURE])
    shown = reply.show(_KEY, voice)
    if shown and shown.asks == _IMPORT:
        st.file_uploader(
            label(Message("An exported file")),
            key=_FILE,
            on_change=_import,
            args=[visitor],
            max_upload_size=MAX_MEGABYTES,
            label_visibility="collapsed",
        )
    elif shown and shown.asks == _DELETE:
        with st.container(horizontal=True):
            st.button(label(Message("Keep my data")), on_click=reply.give, args=[_KEY, _KEPT])
            st.button(label(Message("Yes, delete it all")), type="primary", on_click=_delete, args=[visitor])


def _import(visitor: Visitor) -> None:
    file = st.session_state[_FILE]
    if file is None:
        reply.give(_KEY, _CHOOSE)
        return
    try:
        merged = visitor.learner.import_file(file.getvalue())
    except BadArchiveError as error:
        refusal = sentences(Message("**Nothing was imported.**"), error.message)
        reply.give(_KEY, ButtonReply(refusal, "bad", asks=_IMPORT, lasts=True))
        return
    forget_session()
    reply.give(_KEY, _import_summary(merged, is_saved=visitor.learner.problem is None))


def _delete(visitor: Visitor) -> None:
    deleted = visitor.learner.delete()
    forget_session()
    reply.give(_KEY, _DELETED if deleted else _STILL_THERE)


def _import_summary(merged: Merged, is_saved: bool) -> ButtonReply:
    sorts = [
        (merged.attempts, counted("{count:grouped} puzzle answer", "{count:grouped} puzzle answers")),
        (merged.steps, counted("{count:grouped} lesson step", "{count:grouped} lesson steps")),
        (merged.games, counted("{count:grouped} finished game", "{count:grouped} finished games")),
        (
            merged.slots,
            counted(
                "{count:grouped} unfinished game, round or score pad",
                "{count:grouped} unfinished games, rounds or score pads",
            ),
        ),
        (merged.settings, counted("{count:grouped} setting", "{count:grouped} settings")),
    ]
    added = tuple(words.filled(count=count) for count, words in sorts if count)
    remarks = []
    if merged.kept_slots:
        remarks.append(
            Message("Where a game, round or score pad was under way here, it was kept instead of the file's.")
        )
    if merged.kept_settings:
        remarks.append(Message("Where a setting here differed from the file's, it was left as it is."))
    if not is_saved:
        remarks.append(Message("Progress is not being saved, so keep the file: this lasts only until you reload."))
    heading = Message("**Added to your progress:**") if added else Message("That file had nothing new to add.")
    return ButtonReply(heading, "good", added, tuple(remarks))
