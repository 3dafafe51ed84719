# Row C: YOLOv5l with MBAM.
_base_ = "../mban_yolov5l_nwpu.py"

acr = False
