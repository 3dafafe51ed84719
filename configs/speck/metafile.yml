Collections:
- Name: Speck
  README: docs/speck.md
  Metadata:
    Training Data: NWPU VHR-10, train split
    Architecture:
    - MobileNetV4
Models: []
