# AELNet, reconstructed from the paper's text and its printed size (see docs/papers.md).
_base_ = "yolov4.py"

model = dict(
    data_preprocessor=dict(mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375]),
    backbone=dict(type="MobileNetV3Large"),
    neck=dict(
        type="AESF",
        in_channels=[24, 40, 112, 160],
        widths=[32, 64, 128, 256],
        separable=True,
        context=dict(type="CFM"),
        attention=dict(type="S2AM"),
        act_cfg=dict(type="ReLU6", inplace=True),
    ),
    bbox_head=dict(
        head_module=dict(in_channels=[64, 128, 256, 512], featmap_strides=[4, 8, 16, 32]),
        prior_generator=dict(
            # Used only with acr = False.
            base_sizes=[
                [(4, 5), (6, 11), (12, 8)],
                *_base_.model.bbox_head.prior_generator.base_sizes,
            ],
            strides=[4, 8, 16, 32],
        ),
        obj_level_weights=[4.0, 4.0, 1.0, 0.4],
    ),
)
acr = True
load_from = "timm://mobilenetv3_large_100.ra_in1k"
