# MBAN on MMYOLO's YOLOv5m, starting from its COCO weights.
_base_ = "mban_n.py"

deepen_factor = 0.67
widen_factor = 0.75
load_from = (
    "https://download.openmmlab.com/mmyolo/v0/yolov5/yolov5_m-v61_syncbn_fast_8xb16-300e_coco/"
    "yolov5_m-v61_syncbn_fast_8xb16-300e_coco_20220917_204944-516a710f.pth"
)
