_base_ = [
    "../_base_/models/faster_rcnn_vgg16.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/mmdet_baseline.py",
]
