"""The detection runtime. NumPy, OpenCV and OpenVINO only, and Python 3.9: this runs on the Pi."""
