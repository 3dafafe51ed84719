# For runs of minutes: Muon, and small crops over objects, with rare classes drawn more often.
_base_ = "../runtime.py"

train_cfg = dict(max_epochs=150)
train_dataloader = dict(
    dataset=dict(
        pipeline=[
            dict(
                type="ComposeScene",
                crop=0.5,
                wide_crop=0.0,
                scale_range=(0.7, 1.4),
                on_object=0.7,
                on_false_alarm=0.0,
                favour_rare=True,
                overhead=None,
            ),
            dict(type="JitterColour", saturation=0.5, value=0.3),
            dict(type="PackScene"),
        ]
    )
)
default_hooks = dict(false_alarms=dict(type="FalseAlarmHook"))
optim_wrapper = dict(
    type="OptimWrapper",
    constructor="SmallObjOptimConstructor",
    optimizer=dict(type="ConvMuon", lr=4e-3, betas=(0.9, 0.99), weight_decay=0.05),
)
