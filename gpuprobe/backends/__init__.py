"""What runs commands on a device. protocol.py is all that the rest of gpuprobe knows of one."""
