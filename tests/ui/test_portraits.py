import re
from urllib.parse import unquote
from xml.etree import ElementTree

from ui.art.portraits import portrait_svg, portraits_css


def test_the_style_sheet_holds_four_different_pictures_whole():
    found = dict(re.findall(r'\[data-portrait="(\w+)"\] [^"]*"data:image/svg\+xml,([^"#<>\n]*)"', portraits_css()))
    assert list(found) == ["you", "partner", "left", "right"]
    assert len(set(found.values())) == 4
    for sitter, picture in found.items():
        assert ElementTree.canonicalize(unquote(picture)) == ElementTree.canonicalize(portrait_svg(sitter))
