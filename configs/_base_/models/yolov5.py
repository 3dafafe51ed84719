# YOLOv5 in MMYOLO's layout (v6.1). The factors, `img_size` and `num_classes` are set at the top
# level, and reach every part that has a key of that name.
_base_ = "yolo_nms.py"

img_size = 640
deepen_factor = 1.0
widen_factor = 1.0
acr = False

model = dict(
    type="YOLODetector",
    use_syncbn=False,  # converting would drop the activations that timm keeps inside its norms
    data_preprocessor=dict(
        type="SmallObjPreprocessor", mean=[0.0] * 3, std=[255.0] * 3, bgr_to_rgb=True
    ),
    backbone=dict(type="YOLOv5CSPDarknet", deepen_factor=None, widen_factor=None),
    neck=dict(
        type="YOLOv5PAFPN",
        deepen_factor=None,
        widen_factor=None,
        in_channels=[256, 512, 1024],
        out_channels=[256, 512, 1024],
        num_csp_blocks=3,
    ),
    bbox_head=dict(
        type="SmallObjHead",
        head_module=dict(
            type="YOLOv5HeadModule",
            num_classes=None,
            in_channels=[256, 512, 1024],
            widen_factor=None,
            featmap_strides=[8, 16, 32],
        ),
        prior_generator=dict(
            type="mmdet.YOLOAnchorGenerator",
            base_sizes=[
                [(10, 13), (16, 30), (33, 23)],
                [(30, 61), (62, 45), (59, 119)],
                [(116, 90), (156, 198), (373, 326)],
            ],
            strides=[8, 16, 32],
        ),
        loss_cls=dict(type="mmdet.CrossEntropyLoss", use_sigmoid=True, loss_weight=0.5),
        loss_obj=dict(type="mmdet.CrossEntropyLoss", use_sigmoid=True, loss_weight=1.0),
        loss_bbox=dict(
            type="IoULoss", iou_mode="ciou", bbox_format="xywh", loss_weight=0.05, return_iou=True
        ),
        prior_match_thr=4.0,
        obj_level_weights=[4.0, 1.0, 0.4],
    ),
)
