_base_ = "../aelnet_nwpu.py"
