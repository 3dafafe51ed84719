_base_ = [
    "../_base_/models/mban_n.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/short.py",
]
