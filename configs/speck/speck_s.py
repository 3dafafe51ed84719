# Speck with a wider neck, the backbone's last conv, and a larger input.
_base_ = "speck_n.py"

img_size = 896
model = dict(
    backbone=dict(out_indices=(0, 1, 2, 4)),
    neck=dict(in_channels=[32, 64, 96, 960], width=96),
    bbox_head=dict(head_module=dict(in_channels=96, hidden_channels=96)),
)
