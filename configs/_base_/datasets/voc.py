# Train on the trainval lists of every year found (07+12), and test on VOC2007 test.
data_root = "data/VOCdevkit"
data_options = dict(trainval=True)
num_classes = 20
overhead = False
