# The short recipe with CMC, for a backbone that starts from ImageNet.
_base_ = "short.py"

_scene, *_rest = _base_.train_dataloader.dataset.pipeline
_cmc = dict(type="ConsistentMixedCropping", max_pastes=2, placement="consistent", overhead=None)
train_dataloader = dict(dataset=dict(pipeline=[dict(_scene, crop=0.4), _cmc, *_rest]))
optim_wrapper = dict(optimizer=dict(lr=3e-3), paramwise_cfg=dict(backbone_lr_mult=0.5))
