"""Baseball card games and lessons for Jupyter."""
