"""The manifest, with which a phone puts the site on its home screen."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from activities.preview import ABOUT_THE_SITE
from ui.assets import url
from ui.routes.exchange import voice_of
from words.render import speech

_ICONS = (("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("icon-maskable-512.png", 512, "maskable"))
_PAPER = "#faf5ea"


async def _manifest(request: Request) -> Response:
    voice = voice_of(request)
    manifest = {
        "name": "Atout",
        "description": speech(ABOUT_THE_SITE, voice),
        "lang": voice.language,
        "start_url": "./",
        "scope": "./",
        # It keeps Back. An iPhone then opens Safari itself, and so finds the visitor's cookie.
        "display": "minimal-ui",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": url(name), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in _ICONS
        ],
    }
    return JSONResponse(manifest, media_type="application/manifest+json", headers={"cache-control": "no-cache"})


route = Route("/{prefix:path}atout.webmanifest", _manifest)
