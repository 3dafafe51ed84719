# MMDetection's heads decode boxes inside their losses, which bfloat16 is too coarse for.
_base_ = "baseline.py"

precision = "float32"
optim_wrapper = dict(optimizer=dict(lr=1e-4), clip_grad=dict(max_norm=35))
