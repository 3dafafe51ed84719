# MBAN on MMYOLO's YOLOv5s, starting from its COCO weights.
_base_ = "mban_n.py"

deepen_factor = 0.33
widen_factor = 0.5
load_from = (
    "https://download.openmmlab.com/mmyolo/v0/yolov5/yolov5_s-v61_syncbn_fast_8xb16-300e_coco/"
    "yolov5_s-v61_syncbn_fast_8xb16-300e_coco_20220918_084700-86e02187.pth"
)
