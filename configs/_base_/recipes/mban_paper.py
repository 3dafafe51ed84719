# The MBAN authors' recipe (Table 4, completed from their repository).
_base_ = "../runtime.py"

train_cfg = dict(max_epochs=100)
train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(
                type="ComposeScene",
                scale_range=(0.4, 1.5),
                aspect_jitter=0.3,
                mosaic=0.5,
                mixup=0.5,
                mosaic_until=0.7,
            ),
            dict(type="JitterColour", hue=0.1, saturation=0.7, value=0.4),
            dict(type="PackScene"),
        ]
    )
)
optim_wrapper = dict(
    type="OptimWrapper",
    constructor="SmallObjOptimConstructor",
    optimizer=dict(type="Adam", lr=3e-4, betas=(0.937, 0.999), weight_decay=0, foreach=True),
)
default_hooks = dict(freeze=dict(type="FreezeBackboneHook", until=0.5))
find_unused_parameters = True  # the frozen backbone, under a launcher
