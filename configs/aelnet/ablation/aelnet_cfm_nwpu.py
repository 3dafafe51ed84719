_base_ = "../aelnet_nwpu.py"

model = dict(neck=dict(attention=None))
max_pastes = 0
