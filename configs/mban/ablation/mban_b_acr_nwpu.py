# Row B: YOLOv5l with ACR.
_base_ = "../mban_yolov5l_nwpu.py"

model = dict(neck=dict(type="YOLOv5PAFPN"))
