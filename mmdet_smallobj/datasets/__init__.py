"""Labelled images: reading, checking, splitting and sampling them."""
