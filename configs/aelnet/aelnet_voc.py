_base_ = [
    "../_base_/models/aelnet.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/aelnet_paper.py",
]
