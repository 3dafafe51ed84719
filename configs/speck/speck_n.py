# Our own detector, for any data. "auto" settings are chosen from the training labels.
_base_ = ["../_base_/models/yolo_nms.py", "../_base_/recipes/short.py"]

data_root = None
data_options = dict()
num_classes = 10
img_size = 640
acr = False
tile = "auto"
trim_padding = True
finest_stride = "auto"
overhead = "auto"
crop = "auto"
wide_crop = "auto"
on_false_alarm = "auto"

model = dict(
    type="YOLODetector",
    use_syncbn=False,
    # Near ImageNet's values, but equal for all channels: that is faster, and makes padding zero.
    data_preprocessor=dict(
        type="SmallObjPreprocessor",
        mean=[114.0] * 3,
        std=[58.0] * 3,
        bgr_to_rgb=True,
        stitch_below=416,
    ),
    backbone=dict(
        type="TimmBackbone", model_name="mobilenetv4_conv_small", out_indices=(0, 1, 2, 3)
    ),
    neck=dict(type="SpeckNeck", in_channels=[32, 64, 96, 128], width=64, finest_stride=None),
    bbox_head=dict(
        type="SpeckHead",
        head_module=dict(
            type="SpeckHeadModule",
            num_classes=None,
            in_channels=64,
            hidden_channels=64,
            finest_stride=None,
        ),
    ),
)
load_from = "timm://mobilenetv4_conv_small.e2400_r224_in1k"

optim_wrapper = dict(optimizer=dict(lr=6e-3), paramwise_cfg=dict(backbone_lr_mult=0.25))
default_hooks = dict(average=dict(rounded=True))
custom_hooks = [dict(type="FreezeStemHook", stages=1)]
find_unused_parameters = True  # the frozen stem, under torchrun
