_base_ = "openvino_cpu.py"

target = "int8"
max_loss = 0.01  # of val mAP50
