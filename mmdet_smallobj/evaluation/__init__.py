"""Scores, plots and reports. No PyTorch."""
