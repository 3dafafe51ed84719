# Faster R-CNN as first published: one feature map at stride 16, and nine anchors.
img_size = 640
acr = False
model = dict(
    _scope_="mmdet",
    type="FasterRCNN",
    data_preprocessor=dict(
        type="mmyolo.SmallObjPreprocessor",
        mean=[123.675, 116.28, 103.53],
        std=[58.395, 57.12, 57.375],
        bgr_to_rgb=True,
    ),
    backbone=dict(type="mmyolo.VGG16"),
    rpn_head=dict(
        type="RPNHead",
        in_channels=512,
        feat_channels=512,
        anchor_generator=dict(
            type="AnchorGenerator", scales=[4, 8, 16], ratios=[0.5, 1.0, 2.0], strides=[16]
        ),
    ),
    roi_head=dict(
        type="StandardRoIHead",
        bbox_roi_extractor=dict(
            type="SingleRoIExtractor",
            # torchvision's operator needs no compiled mmcv.
            roi_layer=dict(type="RoIAlign", output_size=7, use_torchvision=True),
            out_channels=512,
            featmap_strides=[16],
        ),
        bbox_head=dict(
            type="Shared2FCBBoxHead", num_classes=None, in_channels=512, fc_out_channels=4096
        ),
    ),
    train_cfg=dict(
        rpn=dict(
            assigner=dict(type="MaxIoUAssigner", pos_iou_thr=0.7, neg_iou_thr=0.3, min_pos_iou=0.1),
            sampler=dict(
                type="RandomSampler", num=256, pos_fraction=0.5, add_gt_as_proposals=False
            ),
            allowed_border=-1,
            pos_weight=-1,
        ),
        rpn_proposal=dict(
            nms_pre=12000,
            max_per_img=2000,
            nms=dict(type="nms", iou_threshold=0.7),
            min_bbox_size=0,
        ),
        rcnn=dict(
            assigner=dict(
                type="MaxIoUAssigner", pos_iou_thr=0.5, neg_iou_thr=0.5, match_low_quality=False
            ),
            sampler=dict(type="RandomSampler", num=128, pos_fraction=0.25),
            pos_weight=-1,
        ),
    ),
    test_cfg=dict(
        rpn=dict(
            nms_pre=6000, max_per_img=300, nms=dict(type="nms", iou_threshold=0.7), min_bbox_size=0
        ),
        rcnn=dict(score_thr=0.001, nms=dict(type="nms", iou_threshold=0.5), max_per_img=30000),
    ),
)
load_from = "timm://vgg16.tv_in1k"
