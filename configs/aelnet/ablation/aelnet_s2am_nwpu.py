_base_ = "../aelnet_nwpu.py"

model = dict(neck=dict(context=dict(type="SPPContext", separable=True)))
max_pastes = 0
