_base_ = [
    "../_base_/models/yolov4.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/baseline.py",
]
