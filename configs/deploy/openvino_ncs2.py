_base_ = "openvino_cpu.py"

target = "ncs2"
