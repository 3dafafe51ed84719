_base_ = [
    "../_base_/models/ghostnet_yolov4.py",
    "../_base_/datasets/nwpu.py",
    "../_base_/recipes/baseline.py",
]
