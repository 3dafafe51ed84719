"""Fault: MMDetection 3.3 predicts by reading each head's `loss_cls`, which `SSDHead` lacks."""


def repair() -> None:
    from mmdet.models import SSDHead

    SSDHead.loss_cls = None
