_base_ = "../aelnet_voc.py"

model = dict(neck=dict(context=dict(type="SPPContext", separable=True), attention=None))
