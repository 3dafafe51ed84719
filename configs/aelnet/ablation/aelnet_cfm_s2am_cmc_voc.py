_base_ = "../aelnet_voc.py"
