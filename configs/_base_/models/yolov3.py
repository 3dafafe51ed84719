# MMDetection's YOLOv3.
img_size = 416
acr = False
model = dict(
    _scope_="mmdet",
    type="YOLOV3",
    data_preprocessor=dict(
        type="mmyolo.SmallObjPreprocessor", mean=[0.0] * 3, std=[255.0] * 3, bgr_to_rgb=True
    ),
    backbone=dict(type="Darknet", depth=53, out_indices=(3, 4, 5), norm_eval=False),
    neck=dict(
        type="YOLOV3Neck", num_scales=3, in_channels=[1024, 512, 256], out_channels=[512, 256, 128]
    ),
    bbox_head=dict(
        type="YOLOV3Head",
        num_classes=None,
        in_channels=[512, 256, 128],
        out_channels=[1024, 512, 256],
        anchor_generator=dict(
            type="YOLOAnchorGenerator",
            base_sizes=[
                [(116, 90), (156, 198), (373, 326)],
                [(30, 61), (62, 45), (59, 119)],
                [(10, 13), (16, 30), (33, 23)],
            ],
            strides=[32, 16, 8],
        ),
        loss_cls=dict(type="CrossEntropyLoss", use_sigmoid=True, reduction="sum"),
        loss_conf=dict(type="CrossEntropyLoss", use_sigmoid=True, reduction="sum"),
        loss_xy=dict(type="CrossEntropyLoss", use_sigmoid=True, loss_weight=2.0, reduction="sum"),
        loss_wh=dict(type="MSELoss", loss_weight=2.0, reduction="sum"),
    ),
    train_cfg=dict(
        assigner=dict(type="GridAssigner", pos_iou_thr=0.5, neg_iou_thr=0.5, min_pos_iou=0)
    ),
    test_cfg=dict(
        nms_pre=30000,
        score_thr=0.001,
        conf_thr=0.001,
        nms=dict(type="nms", iou_threshold=0.5),
        max_per_img=30000,
    ),
)
load_from = "https://download.openmmlab.com/pretrain/third_party/darknet53-a628ea1b.pth"
