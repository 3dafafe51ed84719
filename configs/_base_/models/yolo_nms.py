# Our pipeline takes the NMS threshold from here; the rest is for MMDetection's inference API.
model = dict(
    test_cfg=dict(
        multi_label=True,
        nms_pre=30000,
        score_thr=0.001,
        nms=dict(type="nms", iou_threshold=0.5),
        max_per_img=3000,
    ),
)
