# `smallobj deploy` reads `target`. The rest is in MMDeploy's form, and serves its own converter.
target = "cpu"

onnx_config = dict(
    type="onnx",
    export_params=True,
    keep_initializers_as_inputs=False,
    opset_version=11,
    save_file="end2end.onnx",
    input_names=["input"],
    output_names=["dets", "labels"],
    input_shape=None,
    optimize=True,
)
codebase_config = dict(
    type="mmyolo",
    task="ObjectDetection",
    model_type="end2end",
    post_processing=dict(
        score_threshold=0.05,
        confidence_threshold=0.005,
        iou_threshold=0.5,
        max_output_boxes_per_class=1000,
        pre_top_k=5000,
        keep_top_k=1000,
        background_label_id=-1,
    ),
    module=["mmdet_smallobj.register", "mmyolo.deploy"],
)
# MMDeploy needs the input's shape: for another img_size, override it in a child config.
backend_config = dict(
    type="openvino",
    model_inputs=[dict(opt_shapes=dict(input=[1, 3, 640, 640]))],
    mo_options=dict(args={"--compress_to_fp16": False}),
)
