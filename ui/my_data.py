"""Export, import and deletion of all that a visitor has saved."""

import secrets
from datetime import date
from html import escape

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
_INTRODUCTION = (
    "<h2>Your data</h2><p>There is no account: a cookie ties your progress to this browser. "
    "Export your progress to keep a copy, or to carry on with another device.</p>"
)
_CHOOSE = f"<p>Choose a file that you exported, up to {MAX_MEGABYTES} MB. It is added to what is here.</p>"
_SURE = "<p><strong>Delete everything?</strong> Your lessons, practice, games, scores and settings go for good.</p>"
_STILL_THERE = "<p>The site's storage is not working, so your data may still be there. Reload and try again later.</p>"


def show() -> None:
    """The "Your data" section of a page. Call it outside any fragment, since it changes what the whole page shows."""
    st.html(_INTRODUCTION)
    with st.container(horizontal=True):
        # A callable, so that the history is read on a click and not on every visit to the page.
        name = f"atout-{date.today()}.json"
        st.download_button("Export", learner().export, name, "application/json", on_click="ignore")
        st.button("Import", on_click=_tell, args=[_CHOOSE, "", "import"])
        st.button("Delete my data", on_click=_tell, args=[_SURE, "bad", "delete"])
    note, asking, fresh = st.session_state.pop("my_data", ("", "", False))
    if note:
        st.html(note, unsafe_allow_javascript=fresh)
    if asking == "import":
        # A phone may reconnect, and so run the page again, while its file picker is open.
        st.session_state["my_data"] = note, asking, False
        st.file_uploader(
            "An exported file",
            key="my_data_file",
            on_change=_import,
            max_upload_size=MAX_MEGABYTES,
            label_visibility="collapsed",
        )
    elif asking == "delete":
        with st.container(horizontal=True):
            st.button("Keep my data", on_click=_tell, args=["<p>Nothing has been deleted.</p>"])
            st.button("Yes, delete it all", type="primary", on_click=_delete)


def _tell(words: str, tone: str = "", asking: str = "") -> None:
    """Show some HTML on the next run. It takes the focus, since the control that had it may be gone."""
    name = f"note-{secrets.token_hex(4)}"
    script = f'for (const act of ["focus", "scrollIntoView"]) document.getElementById("{name}")?.[act]()'
    note = f'<div id="{name}" class="note {tone}" role="status" tabindex="-1">{words}</div><script>{script}</script>'
    st.session_state["my_data"] = note, asking, True


def _import() -> None:
    file = st.session_state["my_data_file"]
    if file is None:
        _tell(_CHOOSE, asking="import")
        return
    try:
        merged = learner().import_file(file.getvalue())
    except BadArchiveError as error:
        _tell(f"<p><strong>Nothing was imported.</strong> {escape(str(error))}</p>", "bad", "import")
        return
    _forget_pages()
    _tell(_summary(merged), "good")


def _delete() -> None:
    deleted = learner().delete()
    _forget_pages()
    _tell(*("<p>Your data has been deleted.</p>", "good") if deleted else (_STILL_THERE, "bad"))


def _forget_pages() -> None:
    """Pages keep games and rounds in the session, and would show the old ones, or save them again."""
    for key in st.session_state.keys() - {"learner", "learner_warned"}:
        del st.session_state[key]


def _summary(merged: Merged) -> str:
    counts = {sort: getattr(merged, sort) for sort in _SORTS}
    added = "".join(f"<li>{_SORTS[sort][count > 1].format(count)}</li>" for sort, count in counts.items() if count)
    remarks = {
        "That file had nothing new to add.": not added,
        "Where a game, round or score pad was under way here, it was kept instead of the file's.": merged.kept_slots,
        "Where a setting here differed from the file's, it was left as it is.": merged.kept_settings,
        "Progress is not being saved, so keep the file: this lasts only until you reload.": learner().problem,
    }
    listing = f"<p><strong>Added to your progress:</strong></p><ul>{added}</ul>" if added else ""
    return listing + "".join(f"<p>{remark}</p>" for remark, applies in remarks.items() if applies)
