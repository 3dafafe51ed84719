# MBAN on MMYOLO's YOLOv5n, starting from its COCO weights.
_base_ = "yolov5.py"

model = dict(neck=dict(type="MBANPAFPN"))
acr = True
deepen_factor = 0.33
widen_factor = 0.25
load_from = (
    "https://download.openmmlab.com/mmyolo/v0/yolov5/yolov5_n-v61_syncbn_fast_8xb16-300e_coco/"
    "yolov5_n-v61_syncbn_fast_8xb16-300e_coco_20220919_090739-b804c1ad.pth"
)
