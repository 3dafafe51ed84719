_base_ = "../aelnet_voc.py"

model = dict(neck=dict(attention=None))
