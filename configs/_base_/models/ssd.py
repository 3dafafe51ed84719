# MMDetection's SSD300.
img_size = 300
size_divisor = 300  # its anchors and strides are laid out for this size
acr = False
_channels = (512, 1024, 512, 256, 256, 256)
model = dict(
    _scope_="mmdet",
    type="SingleStageDetector",
    data_preprocessor=dict(
        type="mmyolo.SmallObjPreprocessor",
        mean=[123.675, 116.28, 103.53],
        std=[1.0] * 3,
        bgr_to_rgb=True,
    ),
    backbone=dict(type="SSDVGG", depth=16),
    neck=dict(
        type="SSDNeck",
        in_channels=_channels[:2],
        out_channels=_channels,
        level_strides=(2, 2, 1, 1),
        level_paddings=(1, 1, 0, 0),
    ),
    bbox_head=dict(
        type="SSDHead",
        num_classes=None,
        in_channels=_channels,
        anchor_generator=dict(
            type="SSDAnchorGenerator",
            scale_major=False,
            input_size=300,
            basesize_ratio_range=(0.2, 0.9),
            strides=[8, 16, 32, 64, 100, 300],
            ratios=[[2], [2, 3], [2, 3], [2, 3], [2], [2]],
        ),
        bbox_coder=dict(type="DeltaXYWHBBoxCoder", target_stds=[0.1, 0.1, 0.2, 0.2]),
    ),
    train_cfg=dict(
        assigner=dict(
            type="MaxIoUAssigner", pos_iou_thr=0.5, neg_iou_thr=0.5, gt_max_assign_all=False
        ),
        sampler=dict(type="PseudoSampler"),
        smoothl1_beta=1.0,
        allowed_border=-1,
        pos_weight=-1,
        neg_pos_ratio=3,
    ),
    test_cfg=dict(
        nms_pre=2000, score_thr=0.01, nms=dict(type="nms", iou_threshold=0.5), max_per_img=30000
    ),
)
load_from = "https://download.openmmlab.com/pretrain/third_party/vgg16_caffe-292e1171.pth"
