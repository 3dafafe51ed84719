_base_ = "../aelnet_nwpu.py"

model = dict(neck=dict(context=dict(type="SPPContext", separable=True), attention=None))
