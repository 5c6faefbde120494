"""A worksheet as one printable file that needs nothing else. The command line uses it, so it imports no Streamlit."""

from activities.practice.worksheet import Worksheet
from ui.standalone import with_pictures_inside
from ui.templating import render
from words.voice import Voice


def worksheet_html(worksheet: Worksheet, voice: Voice) -> str:
    return with_pictures_inside(render("practice/worksheet.html", voice, worksheet=worksheet))
