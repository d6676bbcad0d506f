"""The back end on wgpu, in a process of its own. Nothing else imports wgpu or speaks Vulkan."""
