# What every training config shares. None means "derive it from the data or the machine".
custom_imports = dict(imports=["mmdet_smallobj.register"])
default_scope = "mmyolo"
runner_type = "SmallObjRunner"

tile = False  # True, False or "auto"
tile_options = dict(scale=None, size=None, overlap=None)
trim_padding = False  # on a CPU, pad each image by under 64 px, and not to a square
precision = "auto"
randomness = dict(seed=0)
resume = False

train_dataloader = dict(
    batch_size=None,
    num_workers=None,
    sampler=dict(type="DrawSampler"),
    dataset=dict(type="SmallObjDataset", split="train", img_size=None, cache_mb=None),
)
train_cfg = dict(type="BudgetedTrainLoop", minutes=None, val_interval=None)

# Our loop reads and letterboxes images itself. This pipeline serves MMDetection's inference API
# and MMDeploy.
test_pipeline = [
    dict(type="LoadImageFromFile"),
    dict(type="LetterResize", scale=(640, 640), allow_scale_up=True, pad_val=dict(img=114)),
    dict(
        type="mmdet.PackDetInputs",
        meta_keys=("img_id", "img_path", "ori_shape", "img_shape", "scale_factor", "pad_param"),
    ),
]
val_dataloader = dict(
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type="SmallObjDataset", split="val", pipeline=[]),
)
test_dataloader = dict(
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type="SmallObjDataset", split="test", pipeline=test_pipeline),
)
val_cfg = dict(type="WholeImageLoop", stage="val")
test_cfg = dict(type="WholeImageLoop", stage="test")
val_evaluator = []
test_evaluator = []

default_hooks = dict(
    param_scheduler=dict(type="ProgressScheduleHook", warmup_epochs=3, final_factor=0.01),
    average=dict(type="WeightAverageHook"),
    progress=dict(type="ProgressHook"),
    logger=dict(type="LoggerHook", interval=50),
    checkpoint=dict(type="SaveHook", seconds=120),
)
env_cfg = dict(
    cudnn_benchmark=True,
    mp_cfg=dict(mp_start_method="fork", opencv_num_threads=None),
    dist_cfg=dict(backend="nccl"),
)
