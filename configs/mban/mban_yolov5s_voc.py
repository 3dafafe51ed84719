_base_ = [
    "../_base_/models/mban_s.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/short.py",
]
