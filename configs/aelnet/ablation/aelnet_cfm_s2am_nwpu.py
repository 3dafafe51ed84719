_base_ = "../aelnet_nwpu.py"

max_pastes = 0
