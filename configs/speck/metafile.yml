Collections:
- Name: Speck
  README: docs/speck.md
  Metadata:
    Training Data: NWPU VHR-10, train split
    Architecture:
    - MobileNetV4
Models:
- Name: speck_n-nwpu
  In Collection: Speck
  Config: configs/speck/speck_n.py
  Weights: mmdet_smallobj/zoo/speck_n-nwpu/weights.pth
  Metadata:
    Parameters: 1393034
    GMACs: 1.97
    Input Size: 640
    Epochs: 109
    Training Minutes: 20
  Results:
  - Task: Object Detection
    Dataset: NWPU VHR-10 val+test
    Metrics:
      mAP50: 0.9566
      AP: 0.5769
  - Task: Object Detection
    Dataset: NWPU VHR-10 test
    Metrics:
      mAP50: 0.9614
      AP: 0.6023
