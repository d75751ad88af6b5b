"""The Unity package that this Python package carries, and how it gets into a project."""
