"""A graph as text, DOT or SVG."""
