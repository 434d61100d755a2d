__all__ = ["WIDTH"]

WIDTH = 80
