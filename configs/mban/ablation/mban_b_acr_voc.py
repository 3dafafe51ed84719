# Row B: YOLOv5l with ACR.
_base_ = "../mban_yolov5l_voc.py"

model = dict(neck=dict(type="YOLOv5PAFPN"))
