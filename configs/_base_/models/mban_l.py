# MBAN as published: YOLOv5l in its v5.0 layout, MBAM in the neck, ACR anchors and GIoU.
_base_ = "yolov5.py"

model = dict(
    backbone=dict(type="FocusCSPDarknet"),
    neck=dict(type="MBANPAFPN"),
    bbox_head=dict(loss_bbox=dict(iou_mode="giou")),
)
acr = True
load_from = "https://github.com/bubbliiiing/yolov5-pytorch/releases/download/v1.0/yolov5_l.pth"
