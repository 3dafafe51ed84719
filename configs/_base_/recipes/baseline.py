# For the comparison detectors: the AELNet paper's recipe, without CMC.
_base_ = "aelnet_paper.py"

max_pastes = 0
