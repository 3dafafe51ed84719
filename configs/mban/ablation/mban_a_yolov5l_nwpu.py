# Row A: YOLOv5l alone.
_base_ = "../mban_yolov5l_nwpu.py"

acr = False
model = dict(neck=dict(type="YOLOv5PAFPN"))
