"""Stands in for an SDK's root, so that these files' relative imports can be type-checked."""
