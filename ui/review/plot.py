"""The expected score through a deal, as a small SVG."""

from coach.review import Review
from ui.review.stages import Stage, place_of

_WIDTH, _HEIGHT = 340, 132
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 324, 13, 104
_LEAST_SPAN = 50


def signed(lead: float) -> str:
    return f"{round(lead):+}".replace("-", "−") if round(lead) else "0"


def leads_of(review: Review, stages: list[Stage]) -> dict[int, float]:
    """By stage, the lead to expect after the learner's last choice in it. The result follows the last stage."""
    leads = {place_of(stages, turn.index): lead for turn, lead in review.expected}
    return leads if review.result is None else {**leads, len(stages): review.result}


def plot_html(review: Review, stages: list[Stage], current: int | None = None) -> str:
    """A tap on the plot goes to that stage. With fewer than two figures there is nothing to draw."""
    leads = leads_of(review, stages)
    if len(leads) < 2:
        return ""
    low, high = min(*leads.values(), -_LEAST_SPAN / 2), max(*leads.values(), _LEAST_SPAN / 2)
    step = (_RIGHT - _LEFT - 8) / max(leads)

    def x(place: float) -> float:
        return round(_LEFT + 8 + place * step, 1)

    def y(lead: float) -> float:
        return round(_BOTTOM - (lead - low) / (high - low) * (_BOTTOM - _TOP), 1)

    parts = [
        f'<rect class="ahead" x="{_LEFT}" y="2" width="{_WIDTH - _LEFT}" height="{y(0) - 2}"/>',
        f'<rect class="behind" x="{_LEFT}" y="{y(0)}" width="{_WIDTH - _LEFT}" height="{_BOTTOM + 11 - y(0)}"/>',
        f'<path class="level" d="M{_LEFT} {y(0)}H{_WIDTH}"/>',
    ]
    for lead in (0, *(end for end in (low, high) if end in leads.values() and abs(y(end) - y(0)) > 13)):
        parts.append(f'<text x="{_LEFT - 4}" y="{y(lead) + 4}" text-anchor="end">{signed(lead)}</text>')
    for place, label in _ticks(stages, max(leads)).items():
        parts.append(f'<text x="{x(place)}" y="{_HEIGHT - 3}" text-anchor="middle">{label}</text>')
    if current is not None and current <= max(leads):
        parts.append(f'<path class="now" d="M{x(current)} 2V{_BOTTOM + 11}"/>')
    parts.append(f'<polyline points="{" ".join(f"{x(place)},{y(lead)}" for place, lead in leads.items())}"/>')
    for number, moment in enumerate(review.moments, 1):
        place = place_of(stages, moment.turn.index)
        at = f'transform="translate({x(place)} {y(leads.get(place, 0))})"'
        kind = "mistake" if moment.mistake else "unlucky"
        parts.append(f'<g class="{kind}" {at}><circle r="9"/><text y="4" text-anchor="middle">{number}</text></g>')
    for place in range(len(stages)):
        area = f'x="{x(place - 0.5)}" width="{step:.1f}" height="{_HEIGHT}"'
        parts.append(f'<rect class="target" data-action="stage:{place}" {area}/>')

    first, *_, last = map(signed, leads.values())
    extremes = f"{signed(min(leads.values()))} at its lowest and {signed(max(leads.values()))} at its highest"
    spoken = f"The expected score, yours less theirs, goes from {first} to {last}. It is {extremes}."
    now = f" Here it was <strong>{signed(leads[current])}</strong>." if current in leads else ""
    return (
        f'<figure class="review-plot"><svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{spoken}">'
        f"{''.join(parts)}</svg><figcaption>How many points ahead (+) or behind (−) you could expect to finish, "
        f"trick by trick.{now}</figcaption></figure>"
    )


def _ticks(stages: list[Stage], last: int) -> dict[int, str]:
    every = 1 if len(stages) < 12 else 5
    ticks = {
        place: str(stage.trick or "Start")
        for place, stage in enumerate(stages[: last + 1])
        if stage.trick % every == 0 and place + every <= len(stages)
    }
    return {**ticks, last: "End"} if last == len(stages) else ticks
