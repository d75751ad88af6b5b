"""Draws the lab's results as SVG: a panel for each scenario, with time against boxes on logarithmic axes."""

import io
import math
import warnings

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from sabot_tools.broadphase_lab import Result
from sabot_tools.output import printable

# Okabe and Ito's colours, which the colour-blind can tell apart. They come round again with dashes.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
PANEL_WIDTH_INCHES, PANEL_HEIGHT_INCHES, LEGEND_WIDTH_INCHES = 4.8, 3.4, 1.6
# A scene's name stays text in the file, and its dollar signs start no formula.
PLAIN_TEXT = {"svg.fonttype": "none", "text.parse_math": False}


def plot(results: list[Result]) -> bytes:
    svg = io.BytesIO()
    with matplotlib.style.context(["default", PLAIN_TEXT]), warnings.catch_warnings():
        # Whatever shows the file draws the letters, in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        _figure(results).savefig(svg, format="svg")
    return svg.getvalue()


def _figure(results: list[Result]) -> Figure:
    panels: dict[str, list[Result]] = {}
    for result in results:
        panels.setdefault(f"{result.scenario}, {result.sizes}", []).append(result)
    algorithms = list(dict.fromkeys(result.algorithm for result in results))
    columns = min(len(panels), 2)
    rows = math.ceil(len(panels) / columns)
    size = (columns * PANEL_WIDTH_INCHES + LEGEND_WIDTH_INCHES, rows * PANEL_HEIGHT_INCHES)
    figure = Figure(size, layout="constrained")
    lines: dict[str, Line2D] = {}
    for number, (title, shown) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, number, title=printable(title))
        lines |= _draw_panel(axes, shown, algorithms)
    figure.legend(lines.values(), lines.keys(), loc="outside right upper")
    return figure


def _draw_panel(axes: Axes, results: list[Result], algorithms: list[str]) -> dict[str, Line2D]:
    lines = {}
    for number, name in enumerate(algorithms):
        runs = [result for result in results if result.algorithm == name]
        (lines[name],) = axes.loglog(
            [run.boxes for run in runs],
            [run.mean_ms for run in runs],
            ".-" if number < len(COLOURS) else ".--",
            color=COLOURS[number % len(COLOURS)],
        )
    counts = sorted({result.boxes for result in results})
    axes.set_xticks(counts, [f"{count:,}" for count in counts])
    powers = [math.floor(math.log10(max(result.mean_ms, 1e-6))) for result in results]
    axes.set_ylim(10.0 ** min(powers), 10.0 ** (max(powers) + 1))
    axes.yaxis.set_major_formatter("{x:g} ms")
    axes.minorticks_off()
    axes.set(xlabel="boxes", ylabel="mean time per frame")
    axes.grid(axis="y", color="#ddd")
    return lines
