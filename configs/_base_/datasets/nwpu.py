data_root = "data/NWPU VHR-10 dataset"
data_options = dict()
num_classes = 10
overhead = True  # seen from above, so the short recipe may turn images any way
