_base_ = [
    "../_base_/models/aelnet.py",
    "../_base_/datasets/nwpu.py",
    "../_base_/recipes/aelnet_paper.py",
]

img_size = 640
