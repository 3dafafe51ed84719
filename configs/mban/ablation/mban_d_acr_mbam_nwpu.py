# Row D: both, which is MBAN.
_base_ = "../mban_yolov5l_nwpu.py"
