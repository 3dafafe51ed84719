_base_ = [
    "../_base_/models/aelnet.py",
    "../_base_/datasets/nwpu.py",
    "../_base_/recipes/aelnet_short.py",
]

img_size = 640
model = dict(neck=dict(context=dict(separable=True)))
