_base_ = "../aelnet_voc.py"

max_pastes = 0
