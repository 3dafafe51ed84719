_base_ = [
    "../_base_/models/mban_l.py",
    "../_base_/datasets/voc.py",
    "../_base_/recipes/mban_paper.py",
]
