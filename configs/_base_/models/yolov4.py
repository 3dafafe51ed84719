# YOLOv4: CSPDarknet53 with Mish, SPP, PAN and CIoU. The head and loss are the YOLOv5 base's,
# with YOLOv4's exponential box sizes. No starting weights are published under these key names.
_base_ = "yolov5.py"

img_size = 416
model = dict(
    backbone=dict(_delete_=True, type="CSPDarknet53"),
    neck=dict(
        _delete_=True,
        type="YOLOv4PAFPN",
        in_channels=[256, 512, 1024],
        widths=[128, 256, 512],
        context=dict(type="SPPContext"),
    ),
    bbox_head=dict(
        size_coding="exp",
        prior_generator=dict(
            base_sizes=[
                [(12, 16), (19, 36), (40, 28)],
                [(36, 75), (76, 55), (72, 146)],
                [(142, 110), (192, 243), (459, 401)],
            ]
        ),
    ),
)
