_base_ = [
    "../_base_/models/yolov4_tiny.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/baseline.py",
]
