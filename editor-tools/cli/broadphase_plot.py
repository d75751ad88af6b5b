"""Draws the lab's results as SVG: a panel for each scenario, with time against boxes on logarithmic axes."""

import math
from collections.abc import Iterator
from html import escape

from sabot_tools.broadphase_lab import Result
from sabot_tools.output import printable

# Okabe and Ito's colours, which the colour-blind can tell apart. They come round again with dashes.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
PANEL_WIDTH, PANEL_HEIGHT = 420, 290
LEFT, RIGHT, TOP, BOTTOM = 70, 395, 35, 240
LEGEND_WIDTH = 150


def plot(results: list[Result]) -> str:
    panels: dict[str, list[Result]] = {}
    for result in results:
        panels.setdefault(f"{result.scenario}, {result.sizes}", []).append(result)
    pens = {
        name: f'stroke="{COLOURS[i % len(COLOURS)]}" stroke-width="2" fill="none"'
        + (' stroke-dasharray="4 2"' if i >= len(COLOURS) else "")
        for i, name in enumerate(dict.fromkeys(result.algorithm for result in results))
    }
    columns = min(len(panels), 2)
    width = columns * PANEL_WIDTH
    height = max(math.ceil(len(panels) / columns) * PANEL_HEIGHT, TOP + 18 * len(pens))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + LEGEND_WIDTH}" height="{height}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for i, (title, shown) in enumerate(panels.items()):
        parts.append(f'<g transform="translate({i % columns * PANEL_WIDTH} {i // columns * PANEL_HEIGHT})">')
        parts += [*_panel(title, shown, pens), "</g>"]
    for i, (name, pen) in enumerate(pens.items()):
        parts.append(f'<path d="M{width} {TOP + 18 * i}h28" {pen}/>')
        parts.append(_text(width + 34, TOP + 18 * i + 4, name, "start"))
    return "\n".join([*parts, "</svg>\n"])


def _panel(title: str, results: list[Result], pens: dict[str, str]) -> Iterator[str]:
    counts = sorted({result.boxes for result in results})
    powers = [math.log10(max(result.mean_ms, 1e-6)) for result in results]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1

    def x_of(count: int) -> float:
        part = math.log(count / counts[0]) / math.log(counts[-1] / counts[0]) if len(counts) > 1 else 0.5
        return round(LEFT + (RIGHT - LEFT) * part, 1)

    def y_of(power: float) -> float:
        return round(BOTTOM + (TOP - BOTTOM) * (power - low) / (high - low), 1)

    yield _text((LEFT + RIGHT) / 2, TOP - 14, f"{title}: mean time per frame", "middle")
    yield _text((LEFT + RIGHT) / 2, BOTTOM + 34, "boxes", "middle")
    for decade in range(low, high + 1):
        yield f'<path d="M{LEFT} {y_of(decade)}H{RIGHT}" stroke="#ddd"/>'
        yield _text(LEFT - 6, y_of(decade) + 4, f"{10.0**decade:g} ms", "end")
    for count in counts:
        yield _text(x_of(count), BOTTOM + 18, f"{count:,}", "middle")
    for name, pen in pens.items():
        points = sorted(
            (x_of(result.boxes), y_of(power))
            for result, power in zip(results, powers, strict=True)
            if result.algorithm == name
        )
        yield f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" {pen}/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="2.5" {pen}/>' for x, y in points)


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(printable(text))}</text>'
