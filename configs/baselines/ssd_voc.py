_base_ = [
    "../_base_/models/ssd.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/mmdet_baseline.py",
]
