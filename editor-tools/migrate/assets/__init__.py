"""Scenes, prefabs and the other assets in Unity's text format."""
