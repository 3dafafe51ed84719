# The AELNet paper's recipe. It gives no learning rate or strengths; these are our choices.
_base_ = "../runtime.py"

train_cfg = dict(max_epochs=200)
train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(type="ComposeScene", aspect_jitter=0.3, mosaic=0.5, mixup=0.5, mosaic_until=0.7),
            dict(
                type="ConsistentMixedCropping", max_pastes=3, placement="consistent", overhead=None
            ),
            dict(type="JitterColour"),
            dict(type="PackScene"),
        ]
    )
)
optim_wrapper = dict(
    type="OptimWrapper",
    constructor="SmallObjOptimConstructor",
    optimizer=dict(type="Adam", lr=1e-3, betas=(0.937, 0.999), weight_decay=0, foreach=True),
)
