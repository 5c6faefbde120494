"""Export, import and deletion of all that a visitor has saved."""

import re
from datetime import date

import streamlit as st

from progress.archive import MAX_MEGABYTES, BadArchiveError
from progress.transfer import Merged
from ui.visitor import learner

_SORTS = {
    "attempts": ("{:,} puzzle answer", "{:,} puzzle answers"),
    "steps": ("{:,} lesson step", "{:,} lesson steps"),
    "games": ("{:,} finished game", "{:,} finished games"),
    "slots": ("{:,} unfinished game, round or score pad", "{:,} unfinished games, rounds or score pads"),
    "settings": ("{:,} setting", "{:,} settings"),
}


def show() -> None:
    """The "Your data" section of a page."""
    st.subheader("Your data", anchor=False)
    st.markdown(
        "There is no account: a cookie ties your progress to this browser. "
        "Export it to keep a copy, or to carry on with another device."
    )
    with st.container(horizontal=True):
        # A callable, so that the history is read on a click and not on every visit to the page.
        name = f"atout-{date.today()}.json"
        st.download_button("Export", learner().export, name, "application/json", on_click="ignore")
        st.button("Import", on_click=_open, args=["import"])
        st.button("Delete my data", on_click=_open, args=["delete"])
    match st.session_state.get("my_data"):
        case "import":
            _ask_for_a_file()
        case "delete":
            _ask_before_deleting()
    for say, message in st.session_state.pop("my_data_outcome", []):
        say(message)


def _open(panel: str | None) -> None:
    st.session_state["my_data"] = None if st.session_state.get("my_data") == panel else panel


def _ask_for_a_file() -> None:
    st.file_uploader(
        f"Choose an exported file, up to {MAX_MEGABYTES} MB. It is added to what is here, and nothing is lost.",
        key="my_data_file",
        on_change=_import,
        max_upload_size=MAX_MEGABYTES,
    )


def _ask_before_deleting() -> None:
    with st.container(border=True):
        st.markdown("**Delete everything?** Your lessons, practice, games, score pads and settings will go for good.")
        with st.container(horizontal=True):
            st.button("Keep my data", on_click=_open, args=[None])
            st.button("Yes, delete it all", type="primary", on_click=_delete)


def _import() -> None:
    file = st.session_state["my_data_file"]
    if file is None:
        return
    try:
        merged = learner().import_file(file.getvalue())
    except BadArchiveError as error:
        st.session_state["my_data_outcome"] = [(st.error, f"**Nothing was imported.** {_as_text(str(error))}")]
        return
    _forget_pages()
    outcome = [(st.success, _summary(merged))]
    if learner().problem:
        outcome.append((st.warning, "Progress is not being saved, so keep the file: this lasts only until you reload."))
    st.session_state["my_data_outcome"] = outcome


def _delete() -> None:
    deleted = learner().delete()
    _forget_pages()
    st.session_state["my_data_outcome"] = [
        (st.success, "Your data has been deleted.")
        if deleted
        else (
            st.error,
            "The site's storage is not working, so your data may still be there. Reload and try again later.",
        )
    ]


def _forget_pages() -> None:
    """Pages keep games and rounds in the session, and would show the old ones, or save them again."""
    for key in st.session_state.keys() - {"learner", "learner_warned"}:
        del st.session_state[key]


def _summary(merged: Merged) -> str:
    counts = {sort: getattr(merged, sort) for sort in _SORTS}
    added = [f"- {_SORTS[sort][count > 1].format(count)}" for sort, count in counts.items() if count]
    parts = (
        ["**Imported.** Added to your progress:", "\n".join(added)] if added else ["That file had nothing new to add."]
    )
    if merged.kept_slots:
        parts.append("Where a game, round or score pad was already under way here, it was kept instead of the file's.")
    if merged.kept_settings:
        parts.append("Where a setting here differed from the file's, it was left as it is.")
    return "\n\n".join(parts)


def _as_text(words: str) -> str:
    """Markdown that shows the words as they are. The word joiner keeps addresses from becoming links."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(words.split()))
    return re.sub(r"(\\[:@]|(?<=www)\\\.)(?=\S)", "\u2060\\1\u2060", escaped)
