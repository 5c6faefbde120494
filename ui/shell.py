"""What surrounds every page: the routes, the row of links, and the last resort when a page fails."""

from pathlib import Path

import streamlit as st

from ui import prefs, visitor
from ui.links import link

_PAGES = Path(__file__).parent / "pages"
_MAIN = {"learn": "Learn", "practice": "Practice", "play": "Play", "rules": "Rules"}
_MORE = {"compare": "Compare", "table": "At the table", "progress": "Progress", "settings": "Settings"}


def run() -> None:
    pages = [st.Page(_PAGES / "home.py", title="Atout", default=True)]
    pages += [st.Page(_PAGES / f"{route}.py", title=title, url_path=route) for route, title in (_MAIN | _MORE).items()]
    page = st.navigation(pages, position="hidden")
    st.set_page_config(f"{page.title} · Atout" if page.url_path else "Atout: Bezique, Belote and bela", layout="wide")
    prefs.refresh()
    st.html(_navigation(page.url_path))
    notices = st.container(key="notices")
    page.run()
    if notice := visitor.notice():
        notices.warning(notice)


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error. The visitor gets a way on, and no details."""
    st.html(
        '<div class="note bad" role="alert"><p>Something went wrong on this page. What you had saved is safe.</p>'
        f"<p>{link('', 'Go to the home page')}</p></div>"
    )
    return True


def _navigation(current: str) -> str:
    def links(routes: dict[str, str]) -> str:
        return "".join(link(route, title, current=route == current) for route, title in routes.items())

    return (
        f'<nav class="site-nav" aria-label="Site">{link("", "Atout", style="brand", current=not current)}{links(_MAIN)}'
        f'<span class="wide">{links(_MORE)}</span>'
        f'<details class="narrow"><summary>More</summary><div>{links(_MORE)}</div></details></nav>'
    )
