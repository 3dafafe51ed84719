_base_ = "yolov4.py"

img_size = 640
model = dict(
    data_preprocessor=dict(mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375]),
    backbone=dict(type="TimmBackbone", model_name="ghostnet_100", out_indices=(4, 6, 8)),
    neck=dict(
        in_channels=[40, 112, 160],
        separable=True,
        context=dict(separable=True),
        act_cfg=dict(type="ReLU6", inplace=True),
    ),
)
load_from = "timm://ghostnet_100.in1k"
