# ResNet-101's first four stages make the feature map, and its fifth runs on each region.
_base_ = "faster_rcnn_vgg16.py"

model = dict(
    backbone=dict(
        type="ResNet",
        depth=101,
        num_stages=3,
        strides=(1, 2, 2),
        dilations=(1, 1, 1),
        out_indices=(2,),
        norm_eval=False,
    ),
    rpn_head=dict(in_channels=1024),
    roi_head=dict(
        shared_head=dict(type="ResLayer", depth=101, stride=1, norm_eval=False),
        bbox_roi_extractor=dict(out_channels=1024),
        bbox_head=dict(
            _delete_=True, type="BBoxHead", num_classes=None, in_channels=2048, with_avg_pool=True
        ),
    ),
)
load_from = "timm://resnet101.tv_in1k"
