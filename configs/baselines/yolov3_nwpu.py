_base_ = [
    "../_base_/models/yolov3.py",
    "../_base_/datasets/nwpu.py",
    "../_base_/recipes/mmdet_baseline.py",
]

img_size = 640
