_base_ = "yolov4.py"

model = dict(
    backbone=dict(type="CSPDarknetTiny"),
    neck=dict(_delete_=True, type="YOLOv4TinyFPN"),
    bbox_head=dict(
        head_module=dict(in_channels=[256, 512], featmap_strides=[16, 32]),
        prior_generator=dict(
            base_sizes=[[(23, 27), (37, 58), (81, 82)], [(81, 82), (135, 169), (344, 319)]],
            strides=[16, 32],
        ),
        obj_level_weights=[1.0, 0.4],
    ),
)
