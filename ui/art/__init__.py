"""The cards, drawn as SVG."""
