_base_ = [
    "../_base_/models/faster_rcnn_r101.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/mmdet_baseline.py",
]
