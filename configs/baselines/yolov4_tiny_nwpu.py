_base_ = [
    "../_base_/models/yolov4_tiny.py",
    "../_base_/datasets/nwpu.py",
    "../_base_/recipes/baseline.py",
]

img_size = 640
