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
      mAP50: 0.9564
      AP: 0.5779
  - Task: Object Detection
    Dataset: NWPU VHR-10 test
    Metrics:
      mAP50: 0.9615
      AP: 0.6033
- Name: speck_s-nwpu
  In Collection: Speck
  Config: configs/speck/speck_s.py
  Weights: mmdet_smallobj/zoo/speck_s-nwpu/weights.pth
  Metadata:
    Parameters: 1900874
    GMACs: 3.85
    Input Size: 768
    Epochs: 252
    Training Minutes: 85
  Results:
  - Task: Object Detection
    Dataset: NWPU VHR-10 val+test
    Metrics:
      mAP50: 0.9671
      AP: 0.5882
  - Task: Object Detection
    Dataset: NWPU VHR-10 test
    Metrics:
      mAP50: 0.9664
      AP: 0.6013
