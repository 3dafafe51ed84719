_base_ = [
    "../_base_/models/yolov3.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/mmdet_baseline.py",
]
