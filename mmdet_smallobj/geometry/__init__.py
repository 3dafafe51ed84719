"""Boxes and their coordinates. NumPy and OpenCV only, and Python 3.9: this runs on the Pi."""
