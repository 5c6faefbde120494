"""The card table as a surface. It takes exactly one tap for each scene shown."""

from activities import settings
from activities.activity import Activity
from activities.scene import Scene
from ui.adapter.components import mount
from ui.runner import Drawing
from ui.table.wire import encode, labels


class CardTable:
    binds_taps = True

    def draw(self, activity: Activity[Scene], drawing: Drawing) -> None:
        scene, language = activity.scene(), drawing.visitor.voice().language
        scenes = (*scene.lead_in, scene) if drawing.is_news else (scene,)
        data = {
            "receipt": drawing.receipt,
            "scenes": [encode(one, language) for one in scenes],
            "then": scene.then,
            "sound": drawing.visitor.get(settings.SOUND),
            "labels": labels(language),
        }
        mount(drawing.key, "table/table.js", data)
