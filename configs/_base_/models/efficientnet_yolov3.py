_base_ = "yolov3.py"

img_size = 640
model = dict(
    data_preprocessor=dict(mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375]),
    backbone=dict(
        _delete_=True,
        type="mmyolo.TimmBackbone",
        model_name="efficientnet_b0",
        out_indices=(2, 4, 6),
    ),
    neck=dict(in_channels=[320, 112, 40], out_channels=[320, 112, 40]),
    bbox_head=dict(in_channels=[320, 112, 40], out_channels=[640, 224, 80]),
)
load_from = "timm://efficientnet_b0.ra_in1k"
